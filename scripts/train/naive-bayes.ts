import { join } from 'node:path';
import type { NaiveBayes } from '../../electron/classify/naive-bayes/model.ts';
import { countedStems } from '../../electron/classify/naive-bayes/terms.ts';
import { fit, writePack, type Example } from '../../electron/classify/naive-bayes/train.ts';
import { UserError } from '../../electron/contracts/errors.ts';
import { defaultVocabulary } from '../../electron/contracts/training.ts';
import { figuresOf } from '../../electron/report/evaluation/figures.ts';
import { percent, table, termsTable } from './methods/card.ts';
import { testPack } from './methods/pack.ts';
import {
  balanced,
  between,
  readPaperMail,
  requireLabels,
  twoClasses,
  writeSamples,
  type Sample,
} from './methods/samples.ts';
import type { Recipe, Run } from './recipe.ts';

type Prepared = Sample & Example;

const paperVocabulary = 50;
const trainingShare = 0.75;
/** The paper's imbalanced set has 503 phishing messages to 4,082 legitimate. */
const paperRatio = 503 / 4082;
const measures = ['accuracy', 'precision', 'recall', 'specificity', 'f1'] as const;

function imbalanced(samples: Prepared[]): Prepared[] {
  const legitimate = samples.filter(({ label }) => label === 'legitimate');
  const phishing = samples.filter(({ label }) => label === 'phishing');
  return [...legitimate, ...phishing.slice(0, Math.ceil(legitimate.length * paperRatio))];
}

const protocols: Record<string, (samples: Prepared[]) => Prepared[]> = {
  All: (samples) => samples,
  Balanced: (samples) => balanced(samples) as Prepared[],
  'Imbalanced, 8 to 1': imbalanced,
};

function measure(model: NaiveBayes, test: Prepared[]): string[] {
  const trials = test.map(({ label, terms }) => {
    const score = model.scores(terms).phishing;
    return { positive: label === 'phishing', flagged: score >= 0.5, score };
  });
  const figures = figuresOf(trials);
  return measures.map((name) => (figures[name] === null ? '–' : percent(figures[name])));
}

function comparison(train: Prepared[], test: Prepared[], sizes: number[]): string {
  const rows = Object.entries(protocols).flatMap(([name, choose]) => {
    const [fitted, heldOut] = [choose(train), choose(test)];
    return sizes.map((vocabulary) => [
      name,
      vocabulary,
      heldOut.length,
      ...measure(fit(fitted, { vocabulary, balanced: false }), heldOut),
    ]);
  });
  return table(['Set', 'Stems', 'Tested', ...measures], rows);
}

async function train(run: Run): Promise<void> {
  const { vocabulary: size, balanced: even = 'false', ...unknown } = run.settings;
  const vocabulary = Number(size ?? (run.preset === 'paper' ? paperVocabulary : defaultVocabulary));
  if (
    Object.keys(unknown).length > 0 ||
    !/^[1-9]\d*$/.test(`${vocabulary}`) ||
    !/^(?:true|false)$/.test(even)
  ) {
    throw new UserError('naive-bayes takes --set vocabulary=NUMBER and --set balanced=true.');
  }
  const samples = (await readPaperMail(run.data)).map((sample) => ({
    ...sample,
    terms: countedStems(sample.message),
  }));
  const fitted = between(samples, 0, trainingShare) as Prepared[];
  const test = between(samples, trainingShare, 1) as Prepared[];
  requireLabels(fitted, twoClasses, 'messages');

  const model = fit(fitted, { vocabulary, balanced: even === 'true' });
  const changed = Object.entries(run.settings).map(([key, value]) => ` --set ${key}=${value}`);
  const sizes = [...new Set([paperVocabulary, 1000, defaultVocabulary, 100_000, vocabulary])];
  const notes = [
    '## What was run',
    `    npm run train -- naive-bayes --preset ${run.preset}${changed.join('')} --data FOLDER`,
    `The distinct messages of ${[...new Set(samples.map(({ source }) => source))].sort().join(', ')} were split 75 to 25 by a hash of their wording. Nothing is random. Beyond the paper, stems of the subject and of links are marked as such, which did better in cross-validation within the training split.`,
    '## Results',
    'On the held-out quarter, with phishing as the positive class. It comes from the sources trained on, so expect less of other mail.',
    table(['Tested', ...measures], [[test.length, ...measure(model, test)]]),
    'The paper’s two sets, with each vocabulary size fitted afresh:',
    comparison(fitted, test, sizes),
    '## Terms',
    termsTable(fitted),
  ];
  await writePack(model, run.out, run.name, notes.join('\n\n'));
  for (const { sample, scores } of await testPack(run.out, test)) {
    if (Math.abs(scores.phishing - model.scores((sample as Prepared).terms).phishing) > 1e-9) {
      throw new Error('The pack disagrees with the trained model.');
    }
  }
  await writeSamples(join(run.work, 'test'), test);
  console.error(`Wrote ${run.out}. Its card, README.md, gives its figures.`);
}

export const recipe: Recipe = {
  presets: {
    paper: `the paper's ${paperVocabulary} commonest stems`,
    wide: `the ${defaultVocabulary} commonest stems`,
  },
  train,
};
