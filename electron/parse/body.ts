import { limits } from '../contracts/limits.ts';
import type { Attachment, LayoutNode, Link } from '../contracts/message.ts';
import { findTextLinks } from './links/index.ts';

/** The text of a body as it is read, part after part, with its links and layout. */
export class Body {
  text = '';
  hiddenText = '';
  imageCount = 0;
  readonly links: Link[] = [];
  /** Pictures written into the HTML itself. */
  readonly embeddedImages: Attachment[] = [];
  readonly gaps = new Set<string>();
  readonly layout: LayoutNode[] | undefined;
  /** White space waits here, so that none starts or ends the text and runs collapse. */
  #pending: '' | ' ' | '\n' = '';

  constructor(withLayout = false) {
    this.layout = withLayout ? [] : undefined;
  }

  space(): void {
    this.#pending ||= ' ';
  }

  lineBreak(): void {
    this.#pending = '\n';
  }

  /** Appends visible words, and gives the index at which they start. */
  write(words: string, into?: LayoutNode[]): number {
    const separator = this.text ? this.#pending : '';
    const start = this.text.length + separator.length;
    this.#pending = '';
    this.text += separator + words;
    into?.push({
      type: 'text',
      start: separator === ' ' ? start - 1 : start,
      end: this.text.length,
    });
    return start;
  }

  /** Gives the link's index, or -1 past the limit. */
  addLink(link: Link): number {
    if (this.links.length < limits.links) return this.links.push(link) - 1;
    this.gaps.add(`Links after the first ${limits.links} were not checked.`);
    return -1;
  }

  addPlain(plain: string, bareLinks = false): void {
    const text = plain.replace(/\r\n?/g, '\n').trim();
    if (!text) return;
    this.lineBreak();
    const offset = this.write(text);
    const children: LayoutNode[] = [];
    let start = offset;
    for (const link of findTextLinks(text, bareLinks)) {
      link.span = { start: offset + link.span.start, end: offset + link.span.end };
      const index = this.addLink(link);
      if (index < 0) break;
      children.push(
        { type: 'text', start, end: link.span.start },
        { type: 'link', link: index, style: {}, children: [{ type: 'text', ...link.span }] },
      );
      start = link.span.end;
    }
    children.push({ type: 'text', start, end: this.text.length });
    this.layout?.push({ type: 'element', tag: 'pre', style: {}, children });
  }
}
