import type { Span } from '../../contracts/text.ts';
import { extendHash } from './unigram.ts';

/** A token, with the part of its word to highlight. */
export interface WordPiece extends Span {
  id: number;
}

const slotBits = 17;
const roomForEntries = 1 << 20;

/**
 * Remembers how words were split. It is two flat arrays, because a `Map` needs each word cut out of
 * its text, and gives the garbage collector 200,000 objects to visit.
 */
export class WordCache {
  /** By a word's hash, where its entry starts. A word takes the slot of any other with that hash. */
  readonly #slots = new Uint32Array(1 << slotBits);
  /** An entry is the word's length and characters, then a count and each piece's id, start and end. */
  readonly #entries = new Uint32Array(roomForEntries);
  #used = 1;

  /** The pieces of the word between two indexes of a text. `split` is called if it is new. */
  piecesOf(
    text: string,
    start: number,
    end: number,
    split: (word: string) => WordPiece[],
  ): WordPiece[] {
    let hash = 0;
    for (let at = start; at < end; at++) hash = extendHash(hash, text.charCodeAt(at));
    const slot = hash >>> (32 - slotBits);
    return this.#read(slot, text, start, end) ?? this.#write(slot, text.slice(start, end), split);
  }

  #read(slot: number, text: string, start: number, end: number): WordPiece[] | undefined {
    const entries = this.#entries;
    let at = this.#slots[slot]!;
    if (entries[at++] !== end - start) return undefined;
    while (start < end) if (entries[at++] !== text.charCodeAt(start++)) return undefined;
    const pieces: WordPiece[] = [];
    for (let left = entries[at++]!; left > 0; left--) {
      pieces.push({ id: entries[at++]!, start: entries[at++]!, end: entries[at++]! });
    }
    return pieces;
  }

  #write(slot: number, word: string, split: (word: string) => WordPiece[]): WordPiece[] {
    const pieces = split(word);
    if (this.#used + 2 + word.length + 3 * pieces.length > roomForEntries) {
      this.#slots.fill(0);
      this.#used = 1;
    }
    const entries = this.#entries;
    let at = (this.#slots[slot] = this.#used);
    entries[at++] = word.length;
    for (let index = 0; index < word.length; index++) entries[at++] = word.charCodeAt(index);
    entries[at++] = pieces.length;
    for (const { id, start, end } of pieces) {
      entries[at++] = id;
      entries[at++] = start;
      entries[at++] = end;
    }
    this.#used = at;
    return pieces;
  }
}
