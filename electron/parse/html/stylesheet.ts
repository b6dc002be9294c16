import { blankStyle, combine, readStyle, type Style } from './style.ts';

const simpleSelector = /^[a-z\d]*([.#][\w-]+)$|^([a-z\d]+)$/;
const lastName = /([.#][\w-]+|(?<=^|[\s>])[a-z\d]+)(?:[:[][^\s.#>]*)?$/;

/**
 * The rules of a message's `<style>` elements, by tag, `.class` or `#id`. Only a plain,
 * unconditional rule can hide text, but any rule can reveal it: when in doubt, text is read.
 */
export class Stylesheet {
  readonly #rules = new Map<string, Style>();
  readonly #reveals = new Map<string, Style>();

  add(css: string): void {
    const preludes: string[] = [];
    const source = css.replace(/\/\*.*?(?:\*\/|$)|<!--|-->/gs, '');
    let start = 0;
    for (const { 0: brace, index } of source.matchAll(/[{}]/g)) {
      const text = source.slice(start, index);
      start = index + 1;
      if (brace === '{') preludes.push(text.slice(text.lastIndexOf(';') + 1));
      else this.#addRule(preludes.pop() ?? '', text, preludes.length > 0);
    }
  }

  /** The style of an element, given its own attributes' style below and inline style on top. */
  resolve(
    tag: string,
    classes: string,
    id: string,
    below?: Style,
    inline?: Style,
  ): Style | undefined {
    if (this.#rules.size + this.#reveals.size === 0) return overlay(below, inline);
    const names = [tag];
    if (classes) for (const name of classes.split(/\s+/)) names.push(`.${name}`);
    if (id) names.push(`#${id}`);
    let style = below;
    for (const name of names) style = overlay(style, this.#rules.get(name));
    style = overlay(style, inline);
    for (const name of names) style = overlay(style, this.#reveals.get(name));
    return style;
  }

  #addRule(selectors: string, declarations: string, conditional: boolean): void {
    if (!/display|visib|opac|color|background|font|overflow|-\d{3}/i.test(declarations)) return;
    const style = readStyle(declarations);
    for (const written of selectors.split(',')) {
      const selector = written.trim().slice(-200);
      const simple = conditional ? null : simpleSelector.exec(selector);
      if (simple) merge(this.#rules, simple[1] ?? simple[2]!, style);
      else merge(this.#reveals, lastName.exec(selector)?.[1] ?? selector, revealing(style));
      if (simple && /!\s*important/i.test(declarations) && style.removed === false) {
        merge(this.#reveals, simple[1] ?? simple[2]!, { ...blankStyle(), removed: false });
      }
    }
  }
}

function revealing(style: Style): Style {
  const reveal = blankStyle();
  if (style.removed === false) reveal.removed = reveal.collapsed = false;
  if (style.invisible === false) reveal.invisible = false;
  if (style.fontSize && style.fontSize > 4) reveal.fontSize = style.fontSize;
  if (style.background ?? style.unknownBackground ?? style.color) reveal.unknownBackground = true;
  return reveal;
}

function overlay(below: Style | undefined, above: Style | undefined): Style | undefined {
  return below && above ? combine(below, above) : (above ?? below);
}

function merge(rules: Map<string, Style>, name: string, style: Style): void {
  rules.set(name, overlay(rules.get(name), style)!);
}
