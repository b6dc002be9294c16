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
function insideWord(code: number): boolean {
  if (code < 0x80) return isLetter(code) || (code >= 0x30 && code <= 0x39);
  return code >= 0xc0 && code < 0x2000;
}

/** Each trie node has a table row for the letters a to z, the hot path; other edges share one map. */
const rowLength = 26;

/** Finds thousands of phrases in one pass over folded text, whatever their accents and spacing. */
export class Phrases<Value> {
  #letterEdges = new Uint16Array(rowLength * 1024);
  readonly #otherEdges = new Map<number, number>();
  readonly #endings: (Ending<Value>[] | null)[] = [null];

  /** A trailing `*` lets the phrase's last word run on. */
  add(phrase: string, value: Value): void {
    const runsOn = phrase.endsWith('*');
    const words = (runsOn ? phrase.slice(0, -1) : phrase).toLowerCase();
    let node = 0;
    for (let at = 0; at < words.length; at++) {
      const code = plain(words.charCodeAt(at));
      node = this.#follow(node, code) || this.#grow(node, code);
    }
    (this.#endings[node] ??= []).push({ value, runsOn });
  }

  /** Matches in order of their start. */
  find(text: string): Found<Value>[] {
    const found: Found<Value>[] = [];
    let previousInside = false;
    for (let start = 0; start < text.length; start++) {
      const code = text.charCodeAt(start);
      const inside = insideWord(code);
      if (inside ? !previousInside : code > 0x2fff) this.#findAt(text, start, found);
      previousInside = inside;
    }
    return found;
  }

  #findAt(text: string, start: number, found: Found<Value>[]): void {
    for (let node = 0, end = start; end < text.length;) {
      const code = plain(text.charCodeAt(end++));
      node = this.#follow(node, code);
      if (node === 0) return;
      if (code === space) while (end < text.length && plain(text.charCodeAt(end)) === space) end++;
      const endings = this.#endings[node];
      if (!endings) continue;
      let wordEnd = end;
      if (insideWord(code))
        while (wordEnd < text.length && insideWord(text.charCodeAt(wordEnd))) wordEnd++;
      for (const { value, runsOn } of endings) {
        if (runsOn || wordEnd === end) found.push({ value, start, end: wordEnd });
      }
    }
  }

  /** Gives 0, the root, where there is no such edge. */
  #follow(node: number, code: number): number {
    if (isLetter(code)) return this.#letterEdges[node * rowLength + code - 0x61]!;
    return this.#otherEdges.get((code << 16) | node) ?? 0;
  }

  #grow(parent: number, code: number): number {
    const node = this.#endings.push(null) - 1;
    if (node > 0xffff) throw new RangeError('Too many phrases for one index.');
    if (node * rowLength >= this.#letterEdges.length) {
      const doubled = new Uint16Array(this.#letterEdges.length * 2);
      doubled.set(this.#letterEdges);
      this.#letterEdges = doubled;
    }
    if (isLetter(code)) this.#letterEdges[parent * rowLength + code - 0x61] = node;
    else this.#otherEdges.set((code << 16) | parent, node);
    return node;
  }
}
