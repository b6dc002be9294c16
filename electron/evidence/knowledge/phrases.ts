import { codeUnits } from '../../contracts/strings.ts';
import type { Span } from '../../contracts/text.ts';

export interface Found<Value> extends Span {
  value: Value;
}

interface Ending<Value> {
  value: Value;
  runsOn: boolean;
}

const space = 0x20;

/** Latin letters without their accents, and every kind of gap between words as a space. */
const plainCodes = Uint16Array.from({ length: 0x250 }, (_, code) => {
  const character = String.fromCharCode(code);
  return /[\s_-]/.test(character) ? space : character.normalize('NFD').charCodeAt(0);
});
const plain = (code: number): number => (code < plainCodes.length ? plainCodes[code]! : code);

const isLetter = (code: number): boolean => code >= 0x61 && code <= 0x7a;

/** Chinese and Japanese have no gaps between words, so their characters are never inside one. */
const insideWord = new Uint8Array(0x10000)
  .fill(1, 0x30, 0x3a)
  .fill(1, 0x61, 0x7b)
  .fill(1, 0xc0, 0x2000);

/**
 * Each trie node has a table row, the hot path: its edges for a to z and the space, and whether a
 * phrase ends there. Other edges share one map.
 */
const [spaceColumn, endsColumn, rowLength] = [26, 27, 28];
const noColumn = 0xff;
const columns = Uint8Array.from(plainCodes, (code) =>
  isLetter(code) ? code - 0x61 : code === space ? spaceColumn : noColumn,
);
const columnOf = (code: number): number => (code < columns.length ? columns[code]! : noColumn);

/** Finds thousands of phrases in one pass over folded text, whatever their accents and spacing. */
export class Phrases<Value> {
  #rows = new Uint16Array(rowLength * 1024);
  readonly #otherEdges = new Map<number, number>();
  /** Most punctuation is in no phrase, and need not be looked up. */
  readonly #otherCodes = new Uint8Array(0x10000);
  readonly #endings: (Ending<Value>[] | null)[] = [null];

  /** A trailing `*` lets the phrase's last word run on. */
  add(phrase: string, value: Value): void {
    const runsOn = phrase.endsWith('*');
    const words = (runsOn ? phrase.slice(0, -1) : phrase).toLowerCase();
    let node = 0;
    for (let at = 0; at < words.length; at++) {
      const code = words.charCodeAt(at);
      node = this.#follow(node, code) || this.#grow(node, code);
    }
    (this.#endings[node] ??= []).push({ value, runsOn });
    this.#rows[node * rowLength + endsColumn] = 1;
  }

  /** Matches in order of their start. */
  find(text: string): Found<Value>[] {
    const found: Found<Value>[] = [];
    const codes = codeUnits(text);
    const { length } = text;
    for (let start = 0; start < length;) {
      const code = codes[start]!;
      const inside = insideWord[code];
      if (inside || code > 0x2fff) this.#findAt(codes, start, length, found);
      start++;
      if (inside) while (start < length && insideWord[codes[start]!]) start++;
    }
    return found;
  }

  #findAt(codes: Uint16Array, start: number, length: number, found: Found<Value>[]): void {
    for (let node = 0, end = start; end < length;) {
      const code = codes[end++]!;
      node = this.#follow(node, code);
      if (node === 0) return;
      if (columnOf(code) === spaceColumn)
        while (end < length && columnOf(codes[end]!) === spaceColumn) end++;
      if (!this.#rows[node * rowLength + endsColumn]) continue;
      let wordEnd = end;
      if (insideWord[code]) while (wordEnd < length && insideWord[codes[wordEnd]!]) wordEnd++;
      for (const { value, runsOn } of this.#endings[node]!) {
        if (runsOn || wordEnd === end) found.push({ value, start, end: wordEnd });
      }
    }
  }

  /** Gives 0, the root, where there is no such edge. */
  #follow(node: number, code: number): number {
    const column = columnOf(code);
    if (column !== noColumn) return this.#rows[node * rowLength + column]!;
    if (!this.#otherCodes[plain(code)]) return 0;
    return this.#otherEdges.get((plain(code) << 16) | node) ?? 0;
  }

  #grow(parent: number, code: number): number {
    const node = this.#endings.push(null) - 1;
    if (node > 0xffff) throw new RangeError('Too many phrases for one index.');
    if (node * rowLength >= this.#rows.length) {
      const doubled = new Uint16Array(this.#rows.length * 2);
      doubled.set(this.#rows);
      this.#rows = doubled;
    }
    if (columnOf(code) === noColumn) {
      this.#otherCodes[plain(code)] = 1;
      this.#otherEdges.set((plain(code) << 16) | parent, node);
    } else this.#rows[parent * rowLength + columnOf(code)] = node;
    return node;
  }
}
