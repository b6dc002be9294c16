import type { Span } from '../../contracts/text.ts';

export interface Found<Value> extends Span {
  value: Value;
}

interface Node<Value> {
  next?: Map<number, Node<Value>>;
  whole?: Value[];
  prefix?: Value[];
}

const space = 0x20;

/** Latin letters without their accents, and every kind of gap between words as a space. */
const plainCodes = Uint16Array.from({ length: 0x250 }, (_, code) => {
  const character = String.fromCharCode(code);
  return /[\s_-]/.test(character) ? space : character.normalize('NFD').charCodeAt(0);
});
const plain = (code: number): number => (code < plainCodes.length ? plainCodes[code]! : code);

/** Chinese and Japanese have no gaps between words, so their characters are never inside one. */
function insideWord(code: number): boolean {
  if (code < 0x80) return (code >= 0x61 && code <= 0x7a) || (code >= 0x30 && code <= 0x39);
  return code >= 0xc0 && code < 0x2000;
}

/** Finds thousands of phrases in one pass over folded text, whatever their accents and spacing. */
export class Phrases<Value> {
  readonly #root: Node<Value> = {};

  /** A trailing `*` lets the phrase's last word run on. */
  add(phrase: string, value: Value): void {
    let node = this.#root;
    for (const character of phrase.replace(/\*$/, '').toLowerCase()) {
      const code = plain(character.charCodeAt(0));
      const next = (node.next ??= new Map());
      if (!next.has(code)) next.set(code, {});
      node = next.get(code)!;
    }
    (phrase.endsWith('*') ? (node.prefix ??= []) : (node.whole ??= [])).push(value);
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
    let node: Node<Value> | undefined = this.#root;
    for (let end = start; end < text.length;) {
      const code = plain(text.charCodeAt(end++));
      node = node.next?.get(code);
      if (!node) return;
      if (code === space) while (end < text.length && plain(text.charCodeAt(end)) === space) end++;
      if (!node.whole && !node.prefix) continue;
      let wordEnd = end;
      if (insideWord(code)) while (insideWord(text.charCodeAt(wordEnd))) wordEnd++;
      for (const value of node.prefix ?? []) found.push({ value, start, end: wordEnd });
      if (wordEnd === end) for (const value of node.whole ?? []) found.push({ value, start, end });
    }
  }
}
