import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createTokeniser } from '../../../electron/classify/pretrained/tokeniser.ts';
import { cueDefinitions } from '../../../electron/contracts/cues/index.ts';
import { UserError } from '../../../electron/contracts/errors.ts';
import { createEvidence } from '../../../electron/evidence/index.ts';
import type { Recipe } from '../recipe.ts';
import { baseSplitter, fetchBase, tokeniserFiles } from './base.ts';
import { describeTuning } from './encoders.ts';
import { chooseSettings, runJob } from './job.ts';
import { readMixture } from './mixture.ts';
import { writePack, type Exported } from './pack.ts';
import { rocPlot, toTrials } from './roc-plot.ts';
import { requireLabels, twoClasses, type Sample } from './samples.ts';

/**
 * For `examples` and `topLayers`, 0 is all of them. A `reasonRank` of 0 tunes the weights themselves
 * in stage one. With no `adapterBase`, stage two builds on the stage-one model.
 */
const paper = {
  base: 'meta-llama/Llama-3.2-1B',
  adapterBase: 'meta-llama/Llama-Guard-3-1B',
  tokens: 512,
  topLayers: 0,
  reasonExamples: 4000,
  reasonRank: 0,
  reasonBatch: 16,
  reasonLearningRate: 2e-5,
  examples: 0,
  rank: 8,
  learningRate: 1e-3,
  epochs: 3,
  batch: 16,
};
const adapter: typeof paper = {
  ...paper,
  base: 'HuggingFaceTB/SmolLM2-135M-Instruct',
  adapterBase: '',
  tokens: 96,
  topLayers: 10,
  reasonExamples: 320,
  reasonRank: 2,
  reasonBatch: 4,
  reasonLearningRate: 4e-3,
  examples: 3200,
  epochs: 2,
};
const quick: typeof paper = { ...adapter, tokens: 72, reasonExamples: 160, examples: 1600 };

const question = '\nIs this message phishing?';
const evidence = createEvidence(join(import.meta.dirname, '../../../resources'));

/** The product's strongest cues that agree with the label. */
function reasonsFor({ message, label }: Sample): string {
  const sign = label === 'phishing' ? 1 : -1;
  const titles = [...new Set(evidence.examine(message).cues.map(({ id }) => cueDefinitions[id]))]
    .filter(({ prior }) => prior * sign > 0)
    .sort((a, b) => (b.prior - a.prior) * sign)
    .map(({ title }) => title);
  const byWording = cueDefinitions[sign > 0 ? 'reads-like-phishing' : 'reads-ordinary'].title;
  return [...titles, byWording].slice(0, 2).join('; ');
}

export const recipe: Recipe = {
  presets: {
    paper: 'Llama-3.2-1B and Llama-Guard-3-1B, which need a Hugging Face token and a GPU',
    adapter: 'SmolLM2-135M, both stages as adapters in the top 10 layers, 3,200 examples',
    quick: 'the same adapters, 1,600 examples, 72 tokens',
  },
  async train(run) {
    const settings = chooseSettings(run, { paper, adapter, quick });
    if (!settings.rank) throw new UserError('The rank of the adapters must be 1 or more.');
    const { train, test } = await readMixture(run.data, settings.examples || Infinity);
    requireLabels(train, twoClasses, 'messages');

    const base = await fetchBase(run, settings.base);
    const adapterBase = settings.adapterBase ? await fetchBase(run, settings.adapterBase) : null;
    const split = await baseSplitter(base);
    const answers = [split('False')[0]!, split('True')[0]!];
    const framing = {
      tokens: settings.tokens,
      before: [...base.start, ...split('Message:')],
      after: split(`${question} Answer:`),
      textFeatures: false,
    };
    const tokenise = createTokeniser(split, framing);
    const askReasons = createTokeniser(split, { ...framing, after: split(`${question} Reasons:`) });
    const example = ({ message, label }: Sample): object => ({
      ids: tokenise(message).ids,
      label: twoClasses.indexOf(label),
    });
    const reasoned = (sample: Sample): object => {
      const prompt = askReasons(sample.message).ids;
      const answer = answers[twoClasses.indexOf(sample.label)]!;
      const reply = [...split(`${reasonsFor(sample)}. Answer:`), answer];
      return { ids: [...prompt, ...reply], label: prompt.length };
    };

    const every = Math.ceil(train.length / Math.max(1, settings.reasonExamples));
    const exported = await runJob<Exported & { baseScores: number[] }>(run, 'causal', {
      job: { ...settings, base, adapterBase, answers, seed: run.seed },
      reasons: train.filter((_, index) => index % every === 0).map(reasoned),
      train: train.map(example),
      test: test.map(example),
    });
    const firstStage = describeTuning({ ...settings, rank: settings.reasonRank });
    const tested = await writePack(run, {
      kind: 'pretrained',
      title: 'LoRA language model',
      summary:
        'A small language model with low-rank adapters that answers True or False, after PhishSense-1B. Reads English mail, links and texts.',
      settings: framing,
      exported,
      base,
      texts: await tokeniserFiles(base),
      test,
      card: {
        recipe: `Balanced mail, texts and links, lower-cased and without markup, in an 80/20 split. A link takes the label of the mail it came from; domains found in both classes are left out, and each domain is used once. Stage one tuned ${firstStage} for one epoch to give reasons, built from the product's cues, and then a verdict. Stage two froze ${settings.adapterBase || 'that model'} and tuned ${describeTuning(settings)} on the True and False logits, with label smoothing 0.1, AdamW and bfloat16.`,
        settings,
        train,
        sections: { 'Base against adapted': '![ROC curves on the held-out messages](roc.svg)' },
      },
    });
    const adaptedScores = tested.map(({ scores }) => scores.phishing);
    const plot = rocPlot({
      Adapted: toTrials(test, adaptedScores),
      Base: toTrials(test, exported.baseScores),
    });
    await writeFile(join(run.out, 'roc.svg'), plot);
  },
};
