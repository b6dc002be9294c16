import * as v from 'valibot';
import type { Message } from '../../contracts/message.ts';
import { detached } from '../../contracts/strings.ts';
import type { Passage, Places } from '../highlights.ts';
import type { Tokens } from '../token-model.ts';
import type { Splitter } from './splitters.ts';
import { findTextFeatures, maskParticulars } from './text-features.ts';

const ids = v.array(v.pipe(v.number(), v.integer(), v.minValue(0)));

/** How a message is put to a model. */
export const framingSchema = v.object({
  /** The most tokens read, `before` and `after` included. */
  tokens: v.pipe(v.number(), v.integer(), v.minValue(32)),
  /** An encoder's start and end marks, or the two halves of a language model's prompt. */
  before: ids,
  after: ids,
  /** Names the features of a text message ahead of its words, and masks its particulars. */
  textFeatures: v.boolean(),
});
export type Framing = v.InferOutput<typeof framingSchema>;

export type Wording = Pick<Message, 'subject' | 'body' | 'links'>;

/** Chinese and Japanese have no spaces, so their clauses stand for words. */
const words = /[^\s。，、！？]+/g;
const repeatedMark = /([^\p{L}\p{N}])\1{2,}/gu;
const longestWord = 100;
const subjectTokens = 32;
const cachedWords = 50_000;

export function createTokeniser(split: Splitter, framing: Framing): (message: Wording) => Tokens {
  const cache = new Map<string, number[]>();

  function idsOf(word: string): number[] {
    let found = cache.get(word);
    if (!found) {
      if (cache.size >= cachedWords) cache.clear();
      const copy = detached(word);
      const plain = copy.replace(repeatedMark, '$1');
      cache.set(copy, (found = split(framing.textFeatures ? maskParticulars(plain) : plain)));
    }
    return found;
  }

  function append(
    tokens: { ids: number[]; places: Places },
    passage: Passage,
    limit: number,
  ): void {
    for (const { 0: run, index: start } of passage.text.folded.matchAll(words)) {
      const room = limit - tokens.ids.length;
      if (room <= 0) return;
      const word = run.slice(0, longestWord).toWellFormed();
      for (const id of idsOf(word).slice(0, room)) {
        tokens.ids.push(id);
        tokens.places.push({ passage, start, end: start + word.length });
      }
    }
  }

  return (message) => {
    const features = framing.textFeatures ? [...findTextFeatures(message), '|'] : [];
    const opening = [...framing.before, ...features.flatMap(idsOf)];
    const tokens = { ids: opening, places: opening.map((): Places[number] => null) };
    const limit = framing.tokens - framing.after.length;
    const subjectLimit = Math.min(limit, opening.length + subjectTokens);
    append(tokens, { field: 'subject', text: message.subject }, subjectLimit);
    append(tokens, { field: 'body', text: message.body }, limit);
    tokens.ids.push(...framing.after);
    return { ids: tokens.ids, findPlaces: () => tokens.places };
  };
}
