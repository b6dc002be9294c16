import { stemsFile } from '../../../electron/classify/cnn/index.ts';
import {
  createTokeniser,
  firstStemId,
  readTerms,
  type Wording,
} from '../../../electron/classify/cnn/tokeniser.ts';
import { seededRandom } from '../../../electron/report/disguise/random.ts';
import type { Recipe } from '../recipe.ts';
import { augmentations } from './cnn-augment.ts';
import { chooseSettings, runJob } from './job.ts';
import { writePack, type Exported } from './pack.ts';
import { between, readPaperMail, requireLabels, twoClasses, type Sample } from './samples.ts';

const paper = { vocabulary: 12_000, augmentedCopies: 1, epochs: 10, batch: 32 };

/** The stems that the most messages hold. */
function chooseStems(samples: Sample[], most: number): string[] {
  const counts = new Map<string, number>();
  for (const { message } of samples) {
    for (const stem of new Set(readTerms(message).map((term) => term.stem))) {
      counts.set(stem, (counts.get(stem) ?? 0) + 1);
    }
  }
  const common = [...counts].filter(([, count]) => count >= 3).sort((a, b) => b[1] - a[1]);
  return common.slice(0, most).map(([stem]) => stem);
}

export const recipe: Recipe = {
  presets: { paper: 'up to 10 epochs, with augmentation', quick: '2 epochs, no augmentation' },
  async train(run) {
    const settings = chooseSettings(run, {
      paper,
      quick: { ...paper, augmentedCopies: 0, epochs: 2 },
    });
    const samples = await readPaperMail(run.data);
    const train = between(samples, 0, 0.7);
    const validation = between(samples, 0.7, 0.85);
    requireLabels(train, twoClasses, 'mails');
    requireLabels(validation, twoClasses, 'mails for validation');

    const stems = chooseStems(train, settings.vocabulary);
    const tokenise = createTokeniser(stems);
    const example = ({ label, message }: Sample, wording: Wording = message): object => ({
      ids: tokenise(wording).ids,
      label: twoClasses.indexOf(label),
    });
    const random = seededRandom(run.seed);
    const augmented = (sample: Sample): object =>
      example(sample, random.pick(Object.values(augmentations))(sample.message, random));

    const exported = await runJob<Exported & { losses: number[] }>(run, 'cnn', {
      job: { ...settings, seed: run.seed, ids: firstStemId + stems.length },
      train: train.flatMap((sample) => [
        example(sample),
        ...Array.from({ length: settings.augmentedCopies }, () => augmented(sample)),
      ]),
      validation: validation.map((sample) => example(sample)),
    });
    const { losses } = exported;
    await writePack(run, {
      kind: 'cnn',
      title: 'CNN',
      summary:
        'A small convolutional network over stemmed words and links, after Ayankoya et al. (2025). Reads English mail.',
      settings: {},
      exported,
      texts: { [stemsFile]: stems.join('\n') },
      test: between(samples, 0.85, 1),
      card: {
        recipe: `Duplicates removed, a 70/15/15 split. The ${stems.length} embeddings start from the TF-IDF matrix's main components; then a convolution, max pooling, batch normalisation, dropout and two dense layers, with Adam, binary cross-entropy and L2. Each augmented copy has misspellings, obfuscated domains or shuffled sentences. Ran ${losses.length} epochs and kept epoch ${losses.indexOf(Math.min(...losses)) + 1}, which had the least validation loss.`,
        settings,
        train,
      },
    });
  },
};
