import { limits } from '../../contracts/limits.ts';
import type { LayoutNode, Link } from '../../contracts/message.ts';
import { allMatches } from '../../contracts/strings.ts';
import { Body } from '../body.ts';
import { findTextLinks, toLink } from '../links/index.ts';
import { leftOpenBy, tableParts } from './implied-ends.ts';
import { blockTags, layoutStyle, layoutTag } from './layout.ts';
import { readStyle, type Style } from './style.ts';
import { Stylesheet } from './stylesheet.ts';
import { readTags, type Attributes, type TagHandler } from './tags.ts';
import { hidesText, impliedStyle, inherit, pageAppearance, type Appearance } from './visibility.ts';

interface OpenElement {
  tag: string;
  appearance: Appearance;
  link: Link | undefined;
  children: LayoutNode[] | undefined;
}

const voidTags = new Set(
  'area base br col embed hr img input link meta param source wbr'.split(' '),
);
const unreadTags = new Set(['script', 'style', 'title', 'template']);
/** Opening one of these closes the one before it. */
const selfEnding = new Set(['p', 'li', 'td', 'th', 'tr', 'a']);
const styleEdge = /<style\b[^<>]*>|<\/style/gi;
/** Deeper elements still give their text and links, but no style. */
const deepestElement = 200;

/** Reads HTML as a person sees it, adding to a body. */
export function readHtml(html: string, body = new Body()): Body {
  body.lineBreak();
  const offset = body.text.length;
  const firstLink = body.links.length;
  readTags(html, new HtmlReader(body, readStylesheet(html)));

  // Mail clients also link the addresses written outside anchors.
  const anchored = body.links.slice(firstLink).filter(({ span }) => span.end > span.start);
  let next = 0;
  for (const link of findTextLinks(body.text.slice(offset))) {
    link.span = { start: offset + link.span.start, end: offset + link.span.end };
    while (next < anchored.length && anchored[next]!.span.end <= link.span.start) next++;
    if ((anchored[next]?.span.start ?? Infinity) >= link.span.end) body.addLink(link);
  }
  return body;
}

/** Rules apply to what comes before them too, so they are read first. */
function readStylesheet(html: string): Stylesheet {
  const stylesheet = new Stylesheet();
  let start = 0;
  for (const { 0: edge, index } of allMatches(html, styleEdge)) {
    if (edge.endsWith('>')) start ||= index + edge.length;
    else if (start > 0) {
      stylesheet.add(html.slice(start, index));
      start = 0;
    }
  }
  if (start > 0) stylesheet.add(html.slice(start));
  return stylesheet;
}

class HtmlReader implements TagHandler {
  readonly #body: Body;
  readonly #stylesheet: Stylesheet;
  readonly #open: OpenElement[];
  #unread = '';
  #base = '';

  constructor(body: Body, stylesheet: Stylesheet) {
    this.#body = body;
    this.#stylesheet = stylesheet;
    this.#open = [{ tag: '', appearance: pageAppearance, link: undefined, children: body.layout }];
  }

  open(tag: string, attributes: Attributes): void {
    if (unreadTags.has(tag)) {
      // The tokenizer ends only raw-text elements; an unclosed <template> must not swallow the message.
      this.#unread = tag;
      return;
    }
    if (tag === 'body' || tag === 'div' || tag === 'table' || tag === 'p') this.#unread = '';
    if (tag === 'base') this.#base ||= URL.parse(attributes.href ?? '')?.href ?? '';
    if (selfEnding.has(tag) && this.#top.tag === tag) this.#open.pop();
    // The browser's rules are slow, and only matter where an element left open would hide the next.
    if (hidesText(this.#top.appearance)) this.#open.length = leftOpenBy(tag, this.#open);

    const parent = this.#top;
    const { class: classes = '', id = '', style: css } = attributes;
    const inline = css ? readStyle(css) : undefined;
    const style = this.#stylesheet.resolve(tag, classes, id, impliedStyle(tag, attributes), inline);
    const appearance = inherit(parent.appearance, style);
    if (hidesText(appearance) && this.#isStray(tag)) return this.#body.lineBreak();
    const element: OpenElement = { tag, appearance, link: parent.link, children: parent.children };
    if (!appearance.removed) this.#show(element, attributes, style);
    if (!voidTags.has(tag) && this.#open.length < deepestElement) this.#open.push(element);
  }

  close(tag: string): void {
    if (tag === this.#unread) this.#unread = '';
    // Browsers go on adding to the body after it is closed.
    if (tag === 'body' || tag === 'html') return;
    let index = this.#open.length - 1;
    while (index > 0 && this.#open[index]!.tag !== tag) index--;
    if (index < 1) return;
    if (blockTags.has(tag) && !this.#open[index]!.appearance.removed) this.#body.lineBreak();
    while (this.#open.length > index) this.#open.pop();
  }

  text(text: string): void {
    if (this.#unread) return;
    const body = this.#body;
    const { appearance, link, children } = this.#top;
    const trimmed = text.trim();
    if (!trimmed) {
      if (!appearance.removed) body.space();
      return;
    }
    const words = trimmed.replace(/\s{2,}|[^\S ]/g, ' ');
    if (hidesText(appearance)) {
      body.hiddenText += body.hiddenText ? ` ${words}` : words;
      children?.push({ type: 'hidden', text: words });
      return;
    }
    if (text[0] !== trimmed[0]) body.space();
    const start = body.write(words, children);
    if (text.at(-1) !== trimmed.at(-1)) body.space();
    if (!link) return;
    if (link.span.end === link.span.start) link.span.start = start;
    link.span.end = body.text.length;
  }

  get #top(): OpenElement {
    return this.#open[this.#open.length - 1]!;
  }

  /** Browsers ignore a part of a table that lies in none, and so its style too. */
  #isStray(tag: string): boolean {
    return tableParts.has(tag) && !this.#open.some((element) => element.tag === 'table');
  }

  #show(element: OpenElement, attributes: Attributes, style: Style | undefined): void {
    const { tag, children: siblings } = element;
    if (blockTags.has(tag)) this.#body.lineBreak();
    if (tag === 'img') return this.#showImage(attributes, siblings);
    if (tag === 'input' && /submit|button/i.test(attributes.type ?? '')) {
      return this.text(` ${attributes.value ?? ''} `);
    }

    const index = this.#addLink(element, attributes);
    const shownTag = siblings && layoutTag(tag);
    if (!shownTag) return;
    const shown = { style: layoutStyle(style), children: [] };
    element.children = shown.children;
    siblings.push(
      index >= 0 && tag === 'a'
        ? { type: 'link', link: index, ...shown }
        : { type: 'element', tag: shownTag, ...shown },
    );
  }

  #addLink(element: OpenElement, { href, action }: Attributes): number {
    const { tag } = element;
    const address = tag === 'form' ? action : tag === 'a' || tag === 'area' ? href : undefined;
    if (!address) return -1;
    const at = this.#body.text.length;
    const link = toLink(
      address,
      { start: at, end: at },
      tag === 'form' ? 'form' : 'anchor',
      this.#base,
    );
    if (link && tag === 'a') element.link = link;
    return link ? this.#body.addLink(link) : -1;
  }

  #showImage(
    { width, height, alt = '', src = '' }: Attributes,
    siblings: LayoutNode[] | undefined,
  ): void {
    if (parseFloat(width ?? '') <= 2 || parseFloat(height ?? '') <= 2) return;
    this.#body.imageCount++;
    const embedded = /^\s*data:(image\/[\w.+-]+)[^,]{0,100}base64,/i.exec(src);
    if (embedded && this.#body.embeddedImages.length < limits.mimeParts) {
      const content = Buffer.from(src.slice(embedded[0].length), 'base64');
      this.#body.embeddedImages.push({
        name: '',
        declaredType: embedded[1]!,
        inline: true,
        content,
      });
    }
    siblings?.push({ type: 'image', alt });
  }
}
