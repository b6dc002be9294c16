import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Vocabulary } from '../../../electron/classify/auto/unigram.ts';
import { prunedVocabularyFile } from '../../../electron/classify/pretrained/index.ts';
import { unigramSplitter, type Splitter } from '../../../electron/classify/pretrained/splitters.ts';
import { createTokeniser } from '../../../electron/classify/pretrained/tokeniser.ts';
import { labels, type Label } from '../../../electron/contracts/analysis.ts';
import { seededRandom } from '../../../electron/report/disguise/random.ts';
import { chooseVocabulary } from '../auto/vocabulary.ts';
import type { Recipe, Run } from '../recipe.ts';
import { baseSplitter, fetchBase, readTokeniser, tokeniserFiles, type Base } from './base.ts';
import { describeTuning } from './encoders.ts';
import { chooseSettings, runJob } from './job.ts';
import { writePack, type Exported } from './pack.ts';
import { rocPlot, toTrials } from './roc-plot.ts';
import {
  between,
  distinct,
  isPaperText,
  readSamples,
  requireLabels,
  textSample,
  type Sample,
} from './samples.ts';
import { compareTextMethods } from './sms-comparison.ts';
import { writtenTexts } from './written-texts.ts';

/**
 * `generated` is the most that the generator writes for a class, and `generatedUsed` the most of
 * those that the pack learns from. `writtenCopies` above 0 adds today's kinds of text: every other
 * source, that many copies of each model-written pattern, and the real minority classes twice. The encoder lists are for the grid.
 */
const paper = {
  base: 'google-bert/bert-base-uncased',
  tokens: 128,
  topLayers: 0,
  rank: 0,
  epochs: 3,
  batch: 16,
  learningRate: 2e-5,
  generator: 'openai-community/gpt2',
  generatorEpochs: 3,
  generatorTokens: 'all',
  generated: 100_000,
  generatedUsed: 100_000,
  writtenCopies: 0,
  gridEncoders:
    'google-bert/bert-base-uncased,distilbert/distilbert-base-uncased,google/electra-base-discriminator',
  gridTuned:
    'google-bert/bert-base-uncased,distilbert/distilbert-base-uncased,google/electra-base-discriminator',
  gridTunedEpochs: 3,
};
const compact: typeof paper = {
  ...paper,
  base: 'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2',
  tokens: 96,
  topLayers: 5,
  batch: 32,
  learningRate: 2e-4,
  generator: 'distilbert/distilgpt2',
  generatorTokens: 'met',
  generated: 768,
  generatedUsed: 150,
  writtenCopies: 8,
  gridEncoders:
    'google-bert/bert-base-uncased,distilbert/distilbert-base-uncased,sentence-transformers/all-MiniLM-L6-v2',
  gridTuned: 'sentence-transformers/all-MiniLM-L6-v2',
  gridTunedEpochs: 1,
};
export type TextSettings = typeof paper;

const ofLabel = (samples: Sample[], label: Label): Sample[] =>
  samples.filter((sample) => sample.label === label);

async function generateTexts(run: Run, settings: TextSettings, train: Sample[]): Promise<Sample[]> {
  const largest = Math.max(...labels.map((label) => ofLabel(train, label).length));
  const wanted = labels
    .map(
      (label) =>
        [label, Math.min(settings.generated, largest - ofLabel(train, label).length)] as const,
    )
    .filter(([, count]) => count > 0);
  if (wanted.length === 0) return [];
  const { written } = await runJob<{ written: Partial<Record<Label, string[]>> }>(run, 'generate', {
    job: {
      base: await fetchBase(run, settings.generator),
      epochs: settings.generatorEpochs,
      metTokensOnly: settings.generatorTokens === 'met',
      wanted: Object.fromEntries(wanted),
      seed: run.seed,
    },
    texts: Object.fromEntries(
      wanted.map(([label]) => [
        label,
        ofLabel(train, label).map(({ message }) => message.body.shown.trim()),
      ]),
    ),
  });
  return distinct(
    labels.flatMap((label) =>
      (written[label] ?? []).map((text) => textSample(text, label, 'generated')),
    ),
  );
}

interface Tokenising {
  split: Splitter;
  texts: Record<string, string>;
  /** The base's embeddings that a pruned vocabulary keeps. */
  rows?: number[];
}

/** A multilingual vocabulary is most of its model's size, and is pruned. */
async function chooseTokenising(base: Base, train: Sample[]): Promise<Tokenising> {
  const { model } = (await readTokeniser(base)) as {
    model: { type: string; vocab: [string, number][] };
  };
  if (model.type !== 'Unigram') {
    return { split: await baseSplitter(base), texts: await tokeniserFiles(base) };
  }
  const whole: Vocabulary = {
    pieces: model.vocab.map(([piece]) => piece),
    scores: model.vocab.map(([, score]) => score),
  };
  const { rows, ...pruned } = chooseVocabulary(
    whole,
    train.map(({ message }) => [message, 1]),
  );
  const texts = { [prunedVocabularyFile]: JSON.stringify(pruned) };
  return { split: unigramSplitter(pruned), texts, rows };
}

export const recipe: Recipe = {
  presets: {
    paper: 'GPT-2 balances the classes, then bert-base-uncased is tuned for 3 epochs',
    compact: "a multilingual MiniLM in int8, which also learns today's kinds of text",
  },
  async train(run) {
    const settings = chooseSettings(run, { paper, compact });
    const protocol = await readSamples(run.data, 'sms', isPaperText);
    const real = between(protocol, 0, 0.8);
    const test = between(protocol, 0.8, 1);
    requireLabels(real, labels, 'texts');

    const known = new Set(protocol.map(({ position }) => position));
    const unseen = (samples: Sample[]): Sample[] =>
      samples.filter(({ position }) => !known.has(position));
    const generated = unseen(await generateTexts(run, settings, real));
    const train = [
      ...real,
      // Or the added sources would outvote the protocol on where spam ends and smishing begins.
      ...(settings.writtenCopies ? real.filter(({ label }) => label !== 'legitimate') : []),
      ...labels.flatMap((label) => ofLabel(generated, label).slice(0, settings.generatedUsed)),
      ...unseen(settings.writtenCopies ? await readSamples(run.data, 'sms') : []),
      ...unseen(await writtenTexts(settings.writtenCopies, seededRandom(run.seed))),
    ];

    const base = await fetchBase(run, settings.base);
    const { split, texts, rows } = await chooseTokenising(base, train);
    const { tokens, topLayers, rank, epochs, batch, learningRate } = settings;
    const framing = { tokens, before: base.start, after: base.end, textFeatures: true };
    const tokenise = createTokeniser(split, framing);
    const tuning = { topLayers, rank, epochs, batch, learningRate, seed: run.seed };
    const exported = await runJob<Exported>(run, 'encoder', {
      job: { ...tuning, base, rows, classes: labels.length, compact: Boolean(rows) },
      train: train.map(({ message, label }) => ({
        ids: tokenise(message).ids,
        label: labels.indexOf(label),
      })),
    });

    const tested = await writePack(run, {
      kind: 'pretrained',
      title: 'Text messages',
      summary:
        'Tells smishing from spam and ordinary texts, after "Deep Learning Approaches for Multi-Class Classification of Phishing Text Messages".',
      settings: framing,
      exported,
      base,
      texts,
      test,
      card: {
        recipe: `Duplicates removed, an 80/20 split. ${settings.generator}, tuned on each minority class of the training split, wrote the \`generated\` examples. Tuned ${describeTuning(settings)} and a linear head on the mean token. The model is told whether a text holds a URL, an e-mail address or a phone number, and reads links by their host and numbers by their length.${rows ? ` The vocabulary is pruned to ${rows.length} pieces, and the matrices are stored as int8.` : ''}`,
        settings,
        train,
        sections: {
          'Each class against the rest': '![ROC curves on the held-out texts](roc.svg)',
          ...(await compareTextMethods(run, settings, { real, generated, test })),
        },
      },
    });
    const curves = labels.map((label) => {
      const chances = tested.map(({ scores }) => scores[label]);
      return [label, toTrials(test, chances, label)] as const;
    });
    await writeFile(join(run.out, 'roc.svg'), rocPlot(Object.fromEntries(curves)));
  },
};
