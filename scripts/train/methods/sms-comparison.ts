import {
  findTextFeatures,
  textFeatures,
} from '../../../electron/classify/pretrained/text-features.ts';
import { labels } from '../../../electron/contracts/analysis.ts';
import type { Run } from '../recipe.ts';
import { fetchBase, type Base } from './base.ts';
import { percent, table } from './card.ts';
import { runJob } from './job.ts';
import type { Sample } from './samples.ts';
import type { TextSettings } from './sms.ts';

/** Accuracy and macro F1, by row and then by classifier. */
type Grid = Record<string, Record<string, [number, number]>>;

interface Comparison {
  encoders: Grid;
  augmentations: Grid;
  shapley: Record<string, number>;
}

function gridTable(corner: string, grid: Grid): string {
  const columns = [...new Set(Object.values(grid).flatMap((row) => Object.keys(row)))];
  const rows = Object.entries(grid).map(([name, row]) => [
    name,
    ...columns.map((column) => row[column]?.map(percent).join(' / ') ?? 'not run'),
  ]);
  return table([corner, ...columns], rows);
}

/** The paper's comparisons, on its own protocol, as sections of the model card. */
export async function compareTextMethods(
  run: Run,
  { gridEncoders, gridTuned, gridTunedEpochs }: TextSettings,
  sets: Record<'real' | 'generated' | 'test', Sample[]>,
): Promise<Record<string, string>> {
  const encoders: Base[] = [];
  for (const name of gridEncoders.split(',').filter(Boolean))
    encoders.push(await fetchBase(run, name));
  if (!encoders[0]) return {};

  const toRow = ({ message, label }: Sample): object => ({
    text: message.body.folded,
    features: textFeatures.map((feature) => +findTextFeatures(message).includes(feature)),
    label: labels.indexOf(label),
  });
  const result = await runJob<Comparison>(run, 'grid', {
    job: {
      encoders,
      tuned: gridTuned.split(','),
      epochs: gridTunedEpochs,
      textFeatures,
      seed: run.seed,
    },
    ...Object.fromEntries(Object.entries(sets).map(([name, set]) => [name, set.map(toRow)])),
  });
  const first = `\`${encoders[0].name}\``;
  const shapley = Object.entries(result.shapley).sort((a, b) => b[1] - a[1]);
  return {
    'Encoders and classifiers': `Accuracy / macro F1 on the held-out texts, after training on ${sets.real.length} real and ${sets.generated.length} generated ones. Each classifier reads 96 principal components of the frozen embeddings and the three features, with its settings from a 3-fold grid search.\n\n${gridTable('Embeddings', result.encoders)}`,
    Augmentation: `The same, with ${first} embeddings. SMOTE adds as many examples as the generator did.\n\n${gridTable('Augmentation', result.augmentations)}`,
    'Shapley values': `Exact values for the class probabilities of logistic regression on ${first} embeddings, as a mean of absolute values over the held-out texts.\n\n${table(
      ['Feature', 'Value'],
      shapley.map(([name, value]) => [name, value.toFixed(4)]),
    )}`,
  };
}
