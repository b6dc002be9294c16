import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { labels } from '../../../electron/contracts/analysis.ts';
import type { Run } from '../recipe.ts';
import { creditRows } from './credits.ts';
import type { Tested, Trained } from './pack.ts';
import type { Sample } from './samples.ts';

export interface Card {
  /** What was run, in sentences. */
  recipe: string;
  settings: Record<string, string | number>;
  train: Sample[];
  /** Further sections by heading, in Markdown. */
  sections?: Record<string, string>;
}

export function table(head: string[], rows: (string | number)[][]): string {
  return [head, head.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');
}

export const percent = (share: number): string => `${(share * 100).toFixed(2)}%`;

function sourceTable(train: Sample[]): string {
  const rows = [...Map.groupBy(train, ({ source }) => source)].map(([source, samples]) => [
    source,
    ...labels.map((label) => samples.filter((sample) => sample.label === label).length),
  ]);
  return table(
    ['Source', ...labels],
    rows.sort((a, b) => `${a[0]}`.localeCompare(`${b[0]}`)),
  );
}

/** Who made the base and the training data, and on what terms. */
export function termsTable(train: Sample[], base?: string): string {
  const sources = train.map(({ source }) => source).sort();
  return table(['Part', 'From', 'Terms'], creditRows(base ? [base, ...sources] : sources));
}

function results(tested: Tested[]): string {
  const accuracy = (some: Tested[]): string =>
    percent(some.filter(({ sample, answer }) => sample.label === answer).length / some.length);
  const present = labels.filter((label) => tested.some(({ sample }) => sample.label === label));
  const confusion = present.map((label) => [
    label,
    ...present.map(
      (called) =>
        tested.filter(({ sample, answer }) => sample.label === label && answer === called).length,
    ),
  ]);
  const sources = [...Map.groupBy(tested, ({ sample }) => sample.source)]
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([source, some]) => [source, some.length, accuracy(some)]);
  return [
    `Accuracy ${accuracy(tested)} on ${tested.length} held-out messages, with this pack as the product runs it. They come from the sources it was trained on, so expect less of other mail.`,
    table(['Label', ...present.map((label) => `Called ${label}`)], confusion),
    table(['Source', 'Messages', 'Accuracy'], sources),
  ].join('\n\n');
}

function agreement({ exported }: Trained): string {
  const rows = Object.entries(exported.differences).map(([graph, [mean, most]]) => [
    `\`${graph}\``,
    mean.toFixed(4),
    most.toFixed(4),
  ]);
  return [
    `Differences from the trained model's probabilities, on ${exported.checked} training examples:`,
    table(['Graph', 'Mean', 'Largest'], rows),
  ].join('\n\n');
}

export async function writeCard(run: Run, trained: Trained, tested: Tested[]): Promise<void> {
  const { title, summary, base, card, exported } = trained;
  const changed = Object.entries(run.settings).map(([key, value]) => ` --set ${key}=${value}`);
  const command = `npm run train -- ${run.name} --preset ${run.preset} --seed ${run.seed}${changed.join('')} --data FOLDER`;
  const settings = Object.entries(card.settings).map(([key, value]) => [`\`${key}\``, value]);
  const sections = {
    'What was run': [
      `    ${command}`,
      `${card.recipe} Trained on ${exported.device === 'cpu' ? 'a CPU' : exported.device}.`,
      ...(base ? [`The base is \`${base.name}\` at revision \`${base.revision}\`.`] : []),
      table(['Setting', 'Value'], settings),
    ].join('\n\n'),
    'Training examples': sourceTable(card.train),
    Results: tested.length > 0 ? results(tested) : 'No message fell in the test split.',
    ...card.sections,
    Export: agreement(trained),
    Terms: termsTable(card.train, base?.name),
  };
  const body = Object.entries(sections).map(([heading, text]) => `## ${heading}\n\n${text}\n`);
  await writeFile(join(run.out, 'README.md'), [`# ${title}\n\n${summary}\n`, ...body].join('\n'));
}
