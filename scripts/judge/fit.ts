// Fits the judge's weights: node scripts/judge/fit.ts CORPUS/train OUT-OF-FOLD.jsonl
import { readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Label, Scores } from '../../electron/contracts/analysis.ts';

import { textOdds } from '../../electron/judge/weigh.ts';
import { examineLabelled } from './examine.ts';
import { fitWeights, type Example } from './regression.ts';

interface OutOfFold {
  file: string;
  index: number;
  fast: Scores;
  careful: Scores | null;
}

type Row = Example & { group: string; source: string; budget: number };

/**
 * Weighted messages a class. The mix is the same with and without headers, so that their absence
 * is no evidence; list mail is all genuine here, and so is kept small.
 */
const budgets: Record<string, Partial<Record<Label, number>>> = {
  delivered: { legitimate: 1500, phishing: 700, spam: 400 },
  bare: { legitimate: 750, phishing: 350, spam: 200 },
  list: { legitimate: 300 },
};

const [folder, scoresFile] = process.argv.slice(2);
if (!folder || !scoresFile) throw new Error('Give the training folder and its out-of-fold scores.');

const scores = new Map(
  readFileSync(scoresFile, 'utf8')
    .trim()
    .split('\n')
    .map((line): OutOfFold => JSON.parse(line))
    .map((row) => [`${basename(row.file)}#${row.index}`, row]),
);

const rows: Row[] = [];
for await (const {
  path,
  index,
  source,
  label,
  fineLabel,
  delivered,
  identity,
  cues,
} of examineLabelled(folder)) {
  const scored = scores.get(`${basename(path)}#${index}`);
  // Model-written mail has no real sender or links to learn from.
  if (!scored || source.startsWith('synthetic-')) continue;
  const kind =
    identity.viaList && label === 'legitimate' ? 'list' : delivered ? 'delivered' : 'bare';
  const reading = { scores: scored.fast, highlights: [] };
  rows.push({
    accepted: fineLabel === 'prize' ? ['phishing', 'spam'] : [label],
    text: textOdds({
      reading,
      secondReading: scored.careful && { scores: scored.careful, highlights: [] },
      cues,
    }),
    cues: [...new Set(cues.map(({ id }) => id))],
    weight: 0,
    group: `${kind} ${label}`,
    source,
    budget: budgets[kind]![label]!,
  });
}

// Within a class, a source counts by the square root of its size, and no message more than thrice.
for (const group of Map.groupBy(rows, (row) => row.group).values()) {
  const sources = [...Map.groupBy(group, (row) => row.source).values()];
  const total = sources.reduce((sum, { length }) => sum + Math.sqrt(length), 0);
  for (const source of sources) {
    for (const row of source)
      row.weight = Math.min(3, row.budget / total / Math.sqrt(source.length));
  }
}

const weights = fitWeights(rows);
writeFileSync(
  new URL('../../electron/judge/weights.json', import.meta.url),
  `${JSON.stringify(weights, null, 2)}\n`,
);
console.log(`Fitted on ${rows.length} messages.`);
