import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Scores } from '../../../electron/contracts/analysis.ts';
import type { Origin } from './examples.ts';

const models = ['fast', 'careful', 'teacher'] as const;
type Model = (typeof models)[number];
type FoldScores = { rows: number[] } & Partial<Record<Model, [number, number, number][]>>;
type Scored = Origin & Partial<Record<Model, Scores>>;

async function readJson<Value>(path: string): Promise<Value> {
  return JSON.parse(await readFile(path, 'utf8')) as Value;
}

async function readFold(path: string, origins: Map<number, Origin>): Promise<Scored[]> {
  const fold = await readJson<FoldScores>(path);
  return fold.rows.map((row, index) => {
    const scored: Scored = { ...origins.get(row)! };
    for (const model of models.filter((name) => name in fold)) {
      const [legitimate, spam, phishing] = fold[model]![index]!;
      scored[model] = { legitimate, spam, phishing };
    }
    return scored;
  });
}

/** For each source, the share of its mail that each model reads as phishing, and as unwanted. */
function printBySource(title: string, scored: Scored[]): void {
  if (scored.length === 0) return;
  const shown = models.filter((model) => model in scored[0]!);
  console.error(`\n${title}: % read as phishing / as not legitimate, by ${shown.join(', ')}`);
  for (const [name, group] of Map.groupBy(scored, ({ source, label }) => `${source}.${label}`)) {
    const percent = (test: (row: Scored) => boolean): string =>
      ((100 * group.filter(test).length) / group.length).toFixed(0).padStart(4);
    const cells = shown.map(
      (model) =>
        `${percent((row) => row[model]!.phishing > 0.5)} /${percent((row) => row[model]!.legitimate < 0.5)}`,
    );
    console.error(`${name.padEnd(40)}${String(group.length).padStart(6)}   ${cells.join('   ')}`);
  }
}

/** Writes out-of-fold.jsonl, from which the judge is fitted, and prints how the models did. */
export async function reportScores(
  work: string,
  checkpoints: string,
  folds: number,
): Promise<void> {
  const origins = await readJson<Origin[]>(join(work, 'origins.json'));
  const byRow = new Map(origins.map((origin) => [origin.row, origin]));
  const scored = await Promise.all(
    Array.from({ length: folds + 1 }, (_, fold) =>
      readFold(join(checkpoints, `scores-${fold}.json`), byRow),
    ),
  );
  const measured = scored.pop()!;
  const leftOut = scored.flat().sort((a, b) => a.row - b.row);
  const lines = leftOut.map(
    ({ place, fast, careful }) => `${JSON.stringify({ ...place, fast, careful })}\n`,
  );
  await writeFile(join(work, 'out-of-fold.jsonl'), lines.join(''));
  printBySource('Sources left out of training', leftOut);
  printBySource('Mail to measure on', measured);
}
