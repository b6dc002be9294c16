import type { Random } from '../../electron/report/disguise/random.ts';

/** Changes one word, as a careless or evasive writer would. */
type WordEdit = (word: string, random: Random) => string;

/** Twins that the normaliser leaves alone, as they are ordinary letters and digits. */
const twins: Record<string, string> = {
  a: '@4àáä',
  c: 'çč',
  e: '3éèë',
  i: 'l1íï!',
  l: 'I1ł',
  n: 'ñń',
  o: '0óöø',
  s: '5$š',
  t: 'ţ7',
  u: 'üùv',
  y: 'ý',
};

const misspell: WordEdit = (word, random) => {
  const at = 1 + random.below(word.length - 2);
  const [before, letter, next, after] = [
    word.slice(0, at),
    word[at]!,
    word[at + 1]!,
    word.slice(at + 2),
  ];
  const stray = random.pick('aeiounrstl'.split(''));
  return before + random.pick([next, next + letter, letter + letter + next, stray + next]) + after;
};

const swapLetters: WordEdit = (word, random) =>
  word.replace(/[a-z]/g, (letter) =>
    random.chance(0.5) ? random.pick(Array.from(twins[letter] ?? letter)) : letter,
  );

function splitter(separator: string): WordEdit {
  return (word, random) => {
    const at = 1 + random.below(word.length - 1);
    return word.slice(0, at) + separator + word.slice(at);
  };
}

function editWords(text: string, random: Random, share: number, edit: WordEdit): string {
  return text.replace(/(?:https?:|www\.)\S+|(\p{Script=Latin}{4,})/gu, (whole, word?: string) =>
    word && random.chance(share) ? edit(word, random) : whole,
  );
}

export function misspellWords(text: string, random: Random, share: number): string {
  return editWords(text, random, share, misspell);
}

/** Picks one disguise, from a light touch to most words, and gives the function that applies it. */
export function pickDisguise(random: Random): (text: string) => string {
  const share = random.pick([0.1, 0.25, 0.5, 0.7]);
  const split = splitter(random.pick([' ', ' ', '.', '-', '_']));
  const edit = random.pick([misspell, swapLetters, swapLetters, split, split]);
  return (text) => editWords(text, random, share, edit);
}
