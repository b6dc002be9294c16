import { decodeHTML, decodeHTMLAttribute } from 'entities/decode';
import { nameAt } from './names.ts';

/** The attributes that are read. Having them all, every tag's object has one shape, which is quick. */
export class Attributes {
  style: string | undefined;
  class: string | undefined;
  id: string | undefined;
  href: string | undefined;
  action: string | undefined;
  src: string | undefined;
  alt: string | undefined;
  width: string | undefined;
  height: string | undefined;
  hidden: string | undefined;
  align: string | undefined;
  color: string | undefined;
  bgcolor: string | undefined;
  background: string | undefined;
  text: string | undefined;
  type: string | undefined;
  value: string | undefined;
}

export interface TagHandler {
  open(tag: string, attributes: Attributes): void;
  close(tag: string): void;
  text(text: string): void;
}

const readAttributes = new Set(Object.keys(new Attributes()));

/** Elements that hold only text, and what ends each. */
const rawTextEnds = new Map(
  'script style title textarea xmp iframe noembed noframes'
    .split(' ')
    .map((tag) => [tag, new RegExp(`</${tag}[\\t\\n\\f\\r />]`, 'gi')]),
).set('plaintext', /$/g);

/** Comments, CDATA, declarations and malformed end tags. */
const unshown = /<!--(?:-?>|.*?(?:--!?>|$))|<!\[CDATA\[.*?(?:\]\]>|$)|<(?:[!?]|\/(?!$))[^>]*>?/sy;

const [space, slash, tagEnd, equals, other] = [1, 2, 4, 8, 16];
const kinds = Uint8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code);
  if ('\t\n\f\r '.includes(character)) return space;
  return { '/': slash, '>': tagEnd, '=': equals }[character] ?? other;
});

/** The index of the next character that is of none of these kinds, or the length. */
function skip(html: string, at: number, skipped: number): number {
  for (; at < html.length; at++) {
    const code = html.charCodeAt(at);
    if (!((code < 128 ? kinds[code]! : other) & skipped)) break;
  }
  return at;
}

function find(html: string, character: string, from: number): number {
  // Most are near, where a look is cheaper than a search.
  if (from < html.length && html[from] === character) return from;
  const at = html.indexOf(character, from);
  return at < 0 ? html.length : at;
}

function isLetterAt(html: string, at: number): boolean {
  const code = at < html.length ? html.charCodeAt(at) | 0x20 : 0;
  return code >= 0x61 && code <= 0x7a;
}

/** Reads up to the end of a start tag, and gives the index of its `>`, or the length. */
function readAttributesInto(attributes: Attributes, html: string, at: number): number {
  while ((at = skip(html, at, space | slash)) < html.length && html[at] !== '>') {
    const nameEnd = skip(html, at + 1, other);
    const name = nameAt(html, at, nameEnd) as keyof Attributes;
    let start = (at = skip(html, nameEnd, space));
    let end = start;
    if (html[at] === '=') {
      start = skip(html, at + 1, space);
      const quote = html[start];
      if (quote === '"' || quote === "'") at = (end = find(html, quote, ++start)) + 1;
      else at = end = skip(html, start, other | slash | equals);
    }
    // Browsers keep the first of two attributes with one name.
    if (!readAttributes.has(name) || attributes[name] !== undefined) continue;
    const value = html.slice(start, end);
    attributes[name] = value.includes('&') ? decodeHTMLAttribute(value) : value;
  }
  return at;
}

function readText(text: string, handler: TagHandler): void {
  if (text) handler.text(text.includes('&') ? decodeHTML(text) : text);
}

/** Gives the index after the tag, and after the element's text if it holds nothing else. */
function readStartTag(html: string, start: number, handler: TagHandler): number {
  const nameEnd = skip(html, start, other | equals);
  const tag = nameAt(html, start, nameEnd);
  const attributes = new Attributes();
  const end = readAttributesInto(attributes, html, nameEnd) + 1;
  if (end > html.length) return end;
  handler.open(tag, attributes);
  const rawTextEnd = rawTextEnds.get(tag);
  if (!rawTextEnd) return end;
  rawTextEnd.lastIndex = end;
  const textEnd = rawTextEnd.exec(html)?.index ?? html.length;
  readText(html.slice(end, textEnd), handler);
  return textEnd;
}

/**
 * Streams tags and text (HTML §13.2.5) in linear time, where a tree builder is quadratic in depth.
 * It jumps over text and values, which htmlparser2 walks a character at a time.
 */
export function readTags(html: string, handler: TagHandler): void {
  for (let at = 0; at < html.length;) {
    const isMarkup = html[at] === '<';
    if (isMarkup && isLetterAt(html, at + 1)) at = readStartTag(html, at + 1, handler);
    else if (isMarkup && html[at + 1] === '/' && isLetterAt(html, at + 2)) {
      const nameEnd = skip(html, at + 2, other | equals);
      if (nameEnd < html.length) handler.close(nameAt(html, at + 2, nameEnd));
      at = find(html, '>', nameEnd) + 1;
    } else if (isMarkup && ((unshown.lastIndex = at), unshown.test(html))) at = unshown.lastIndex;
    else readText(html.slice(at, (at = find(html, '<', at + 1))), handler);
  }
}
