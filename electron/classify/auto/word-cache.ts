import type { Span } from '../../contracts/text.ts';
import { extendHash } from './unigram.ts';

/** A token, with the part of its word to highlight. */
export interface WordPiece extends Span {
  id: number;
}

const slotBits = 17;
const roomForEntries = 1 << 21;

/**
 * Remembers how words were split. It is two flat arrays, because a `Map` needs each word cut out of
 * its text, and gives the garbage collector 200,000 objects to visit.
 */
export class WordCache {
  /** By a word's hash, or in the next slot that was free, where its entry starts. */
  readonly #slots = new Uint32Array(1 << slotBits);
  /** An entry is the word's length and characters, then a count and each piece's id, start and end. */
  readonly entries = new Uint16Array(roomForEntries);
  readonly #split: (word: string) => WordPiece[];
  #used = 1;

  constructor(split: (word: string) => WordPiece[]) {
    this.#split = split;
  }

  /** Where in `entries` the count lies for the word between two indexes, until the next call. */
  find(text: string, start: number, end: number): number {
    let hash = 0;
    for (let at = start; at < end; at++) hash = extendHash(hash, text.charCodeAt(at));
    const { entries } = this;
    let slot = hash >>> (32 - slotBits);
    for (let tries = 0; this.#slots[slot] !== 0 && tries < 8; tries++) {
      let at = this.#slots[slot]!;
      if (entries[at++] === end - start) {
        let same = start;
        while (same < end && entries[at++] === text.charCodeAt(same)) same++;
        if (same === end) return at;
      }
      slot = (slot + 1) & ((1 << slotBits) - 1);
    }
    return this.#write(slot, text.slice(start, end));
  }

  #write(slot: number, word: string): number {
    const pieces = this.#split(word);
    const isFull = this.#used + 2 + word.length + 3 * pieces.length > roomForEntries;
    if (isFull) {
      this.#slots.fill(0);
      this.#used = 1;
    }
    const { entries } = this;
    let at = (this.#slots[slot] = this.#used);
    entries[at++] = word.length;
    for (let index = 0; index < word.length; index++) entries[at++] = word.charCodeAt(index);
    const count = at;
    entries[at++] = pieces.length;
    for (const { id, start, end } of pieces) {
      entries[at++] = id;
      entries[at++] = start;
      entries[at++] = end;
    }
    this.#used = at;
    return count;
  }
}
