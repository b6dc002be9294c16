import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { labels, type Label } from '../../contracts/analysis.ts';
import { UserError } from '../../contracts/errors.ts';
import type { NaiveBayesOptions, NaiveBayesSummary } from '../../contracts/training.ts';
import { sealPack } from '../pack.ts';
import { countsFile } from './index.ts';
import { NaiveBayes } from './model.ts';

export interface Example {
  label: Label;
  terms: string[];
}

/** The best of 1, 0.1 and 0.01 in cross-validation within the Nazario and Enron training split. */
const smoothing = 0.1;
const typicalTermsListed = 20;

/** As many of each label as the rarest has, spread evenly over each, since folders come in order. */
function balance(examples: Example[]): Example[] {
  const groups = [...Map.groupBy(examples, ({ label }) => label).values()];
  const each = Math.min(...groups.map(({ length }) => length));
  return groups.flatMap((group) =>
    Array.from({ length: each }, (_, index) => group[Math.floor((index * group.length) / each)]!),
  );
}

export function fit(examples: Example[], { vocabulary, balanced }: NaiveBayesOptions): NaiveBayes {
  const whole = new NaiveBayes(smoothing);
  for (const { label, terms } of balanced ? balance(examples) : examples) whole.learn(label, terms);
  const { legitimate, spam, phishing } = whole.messages;
  if (legitimate === 0 || spam + phishing === 0) {
    const lacking = legitimate === 0 ? 'legitimate' : 'phishing or spam';
    throw new UserError(`Training needs good mail and bad, and there is no ${lacking} message.`);
  }
  if (whole.counts.size === 0) throw new UserError('The messages have no words to learn from.');
  const commonest = [...whole.counts]
    .map(([term, counts]) => ({
      term,
      counts,
      all: counts.legitimate + counts.spam + counts.phishing,
    }))
    .sort((a, b) => b.all - a.all || (a.term < b.term ? -1 : 1))
    .slice(0, vocabulary);
  const model = new NaiveBayes(smoothing);
  Object.assign(model.messages, whole.messages);
  for (const { term, counts } of commonest) {
    for (const label of labels) model.count(term, label, counts[label]);
  }
  return model;
}

/** Writes the pack with its card, which ends with `notes` in Markdown. */
export async function writePack(
  model: NaiveBayes,
  folder: string,
  name: string,
  notes = '',
): Promise<NaiveBayesSummary> {
  const { messages, counts } = model;
  const classes = labels
    .filter((label) => messages[label] > 0)
    .map((label) => ({
      label,
      messages: messages[label],
      typical: model.typicalTerms(label, typicalTermsListed),
    }));
  const title = 'Naive Bayes';
  const summary = `Counts words: multinomial naive Bayes over the ${counts.size.toLocaleString('en')} commonest stems of subject, body and links.`;
  const lines = [...counts].map(([term, times]) =>
    [term, ...labels.map((label) => times[label])].join('\t'),
  );
  const card = [
    `# ${title}\n\n${summary}\n`,
    '| Label | Messages trained on | Typical stems |\n| --- | --- | --- |',
    ...classes.map((row) => `| ${row.label} | ${row.messages} | ${row.typical.join(', ')} |`),
    notes && `\n${notes}\n`,
  ];
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, countsFile), `${lines.join('\n')}\n`);
  await writeFile(join(folder, 'README.md'), card.join('\n'));
  const settings = { smoothing, messages };
  await sealPack(folder, [countsFile], { name, kind: 'naive-bayes', title, summary, settings });
  return { vocabulary: counts.size, classes };
}
