import { stemmer } from 'stemmer';
import type { Span } from '../../contracts/text.ts';
import { detached } from '../../contracts/strings.ts';
import { stopWords } from './stop-words.ts';

/** A word's stem, with the span of the whole word in the folded text. */
export interface Term extends Span {
  stem: string;
}

/** Longer runs of letters are encoded data, not words. */
const longestWord = 30;
const rememberedStems = 100_000;
const stems = new Map<string, string>();

function stemOf(word: string): string {
  let stem = stems.get(word);
  if (stem === undefined) {
    if (stems.size >= rememberedStems) stems.clear();
    const copy = detached(word);
    stem = stemmer(copy);
    stems.set(copy, stem);
  }
  return stem;
}

/**
 * The first `limit` terms of folded text, as the naive Bayes and CNN papers prepare them: runs of
 * letters, less single characters and stop words, cut to their Porter stems.
 */
export function findTerms(folded: string, limit = Infinity): Term[] {
  const terms: Term[] = [];
  for (const { 0: word, index: start } of folded.matchAll(/[\p{L}\p{M}]{2,}/gu)) {
    if (terms.length >= limit) break;
    if (word.length > longestWord || stopWords.has(word)) continue;
    terms.push({ stem: stemOf(word), start, end: start + word.length });
  }
  return terms;
}
