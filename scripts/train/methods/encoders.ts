import { createTokeniser } from '../../../electron/classify/pretrained/tokeniser.ts';
import type { Recipe } from '../recipe.ts';
import { baseSplitter, fetchBase, tokeniserFiles } from './base.ts';
import { chooseSettings, runJob } from './job.ts';
import { writePack, type Exported } from './pack.ts';
import { balanced, between, readPaperMail, requireLabels, twoClasses } from './samples.ts';

/** For `examples` and `topLayers`, 0 is all of them; a `rank` of 0 tunes the weights themselves. */
const paper = {
  tokens: 256,
  examples: 0,
  epochs: 3,
  batch: 16,
  learningRate: 2e-5,
  topLayers: 0,
  rank: 0,
};
const adapter = {
  tokens: 128,
  examples: 2400,
  epochs: 2,
  batch: 16,
  learningRate: 1e-3,
  topLayers: 3,
  rank: 8,
};

export function describeTuning({ topLayers, rank }: { topLayers: number; rank: number }): string {
  const layers = topLayers ? `the top ${topLayers} layers` : 'every layer';
  return rank ? `rank-${rank} adapters in ${layers}` : `the weights of ${layers}`;
}

function encoderRecipe(title: string, base: string): Recipe {
  return {
    presets: {
      paper: 'every weight, 256 tokens, 3 epochs',
      adapter: 'adapters in the top 3 layers, 2,400 messages, 128 tokens, 2 epochs',
      quick: 'the same adapters, 1,280 messages, 96 tokens',
    },
    async train(run) {
      const settings = chooseSettings(run, {
        paper: { base, ...paper },
        adapter: { base, ...adapter },
        quick: { base, ...adapter, tokens: 96, examples: 1280 },
      });
      const samples = await readPaperMail(run.data);
      const train = balanced(between(samples, 0, 0.8), settings.examples || Infinity);
      requireLabels(train, twoClasses, 'mails');

      const pinned = await fetchBase(run, settings.base);
      const { tokens } = settings;
      const framing = { tokens, before: pinned.start, after: pinned.end, textFeatures: false };
      const tokenise = createTokeniser(await baseSplitter(pinned), framing);
      const exported = await runJob<Exported>(run, 'encoder', {
        job: { ...settings, base: pinned, seed: run.seed, classes: twoClasses.length },
        train: train.map(({ message, label }) => ({
          ids: tokenise(message).ids,
          label: twoClasses.indexOf(label),
        })),
      });
      await writePack(run, {
        kind: 'pretrained',
        title,
        summary: `${title} with a linear head, after "Phishing Email Detection Using BERT and RoBERTa". Reads the wording of English mail.`,
        settings: framing,
        exported,
        base: pinned,
        texts: await tokeniserFiles(pinned),
        test: balanced(between(samples, 0.8, 1)),
        card: {
          recipe: `Duplicates and markup removed, text lower-cased, classes balanced, an 80/20 split. Tuned ${describeTuning(settings)} and a linear head on the mean token, with AdamW, weight decay 0.01, 10% linear warm-up and gradients clipped at 1.`,
          settings,
          train,
        },
      });
    },
  };
}

export const bert = encoderRecipe('BERT', 'google-bert/bert-base-uncased');
export const roberta = encoderRecipe('RoBERTa', 'FacebookAI/roberta-base');
