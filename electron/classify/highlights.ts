import type { Highlight } from '../contracts/cue.ts';
import { shownSpan, type Span, type Text } from '../contracts/text.ts';

/** A text that a model reads, and its place in the message. */
export interface Passage extends Pick<Highlight, 'field' | 'item'> {
  text: Text;
}

/** Where a token came from, as a span of a passage's folded text. Pieces of a word may share one. */
export interface Place extends Span {
  passage: Passage;
}

/** Tokens that stand for no text have no place. */
export type Places = (Place | null)[];

interface Weighed extends Place {
  weight: number;
}

const mostWords = 12;
const mostHighlights = 6;
/** Words that count for less than this share of the strongest one are left unmarked. */
const leastShare = 0.25;
const letter = /\p{L}/u;

function weighWords(places: Places, attributions: ArrayLike<number>): Weighed[] {
  const words: Weighed[] = [];
  places.forEach((place, index) => {
    if (!place) return;
    const weight = attributions[index]!;
    const last = words.at(-1);
    if (last?.passage === place.passage && last.start === place.start) last.weight += weight;
    else words.push({ passage: place.passage, start: place.start, end: place.end, weight });
  });
  return words;
}

function joinNeighbours(words: Weighed[]): Weighed[] {
  const phrases: Weighed[] = [];
  for (const word of words) {
    const last = phrases.at(-1);
    if (last?.passage === word.passage && word.start - last.end <= 1) {
      last.end = word.end;
      last.weight += word.weight;
    } else phrases.push(word);
  }
  return phrases;
}

function toHighlight({ passage: { text, ...where }, ...folded }: Weighed): Highlight {
  const span = shownSpan(text, folded);
  return { ...where, ...span, text: text.shown.slice(span.start, span.end) };
}

/** The phrases that pushed hardest away from `legitimate`, strongest first. */
export function findHighlights(places: Places, attributions: ArrayLike<number>): Highlight[] {
  const words = weighWords(places, attributions).filter(
    ({ passage, start, end, weight }) =>
      weight > 0 && letter.test(passage.text.folded.slice(start, end)),
  );
  const weights = Float64Array.from(words, ({ weight }) => weight).sort();
  const least = Math.max((weights.at(-1) ?? 0) * leastShare, weights.at(-mostWords) ?? 0);
  return joinNeighbours(words.filter(({ weight }) => weight >= least))
    .sort((a, b) => b.weight - a.weight)
    .slice(0, mostHighlights)
    .map(toHighlight);
}
