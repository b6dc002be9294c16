import type { Wording } from '../../../electron/classify/cnn/tokeniser.ts';
import { normalise } from '../../../electron/parse/normalise.ts';
import type { Random } from '../../../electron/report/disguise/random.ts';
import { misspellWords } from '../augment.ts';

type Augmentation = (message: Wording, random: Random) => Wording;

/** More than the model reads. */
const opening = ({ body }: Wording): string => body.shown.slice(0, 4000);

const misspellings: Augmentation = (message, random) => ({
  subject: normalise(misspellWords(message.subject.shown, random, 0.2)),
  body: normalise(misspellWords(opening(message), random, 0.2)),
  links: message.links,
});

const domain = /\b([a-z][a-z-]{2,40})\.(com|net|org|edu|gov|info|biz)\b/gi;

const obfuscatedDomains: Augmentation = (message, random) => {
  const disguise = random.pick<(name: string, ending: string) => string>([
    (name, ending) => `${name.replaceAll('o', '0').replace(/[il]/g, '1')}.${ending}`,
    (name, ending) => `${name}-${random.pick(['secure', 'login', 'support'])}.${ending}`,
    (name, ending) => `${name}[.]${ending}`,
    (name) => `${name}.${random.pick(['co', 'top', 'xyz', 'online'])}`,
  ]);
  const edit = (text: string): string =>
    text.replace(domain, (_, name: string, ending: string) => disguise(name, ending));
  return {
    subject: message.subject,
    body: normalise(edit(opening(message))),
    links: message.links.map(({ target }) => ({ target: edit(target) })),
  };
};

const shuffledContent: Augmentation = (message, random) => {
  const sentences = opening(message).split(/(?<=[.!?])\s+|\n{2,}/);
  const shuffled = sentences
    .map((sentence) => ({ sentence, place: random.below(2 ** 30) }))
    .sort((a, b) => a.place - b.place);
  return { ...message, body: normalise(shuffled.map(({ sentence }) => sentence).join(' ')) };
};

/** The paper's three, applied to both classes so that no change betrays the label. */
export const augmentations = { misspellings, obfuscatedDomains, shuffledContent };
