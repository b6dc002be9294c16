import { allMatches } from '../../contracts/strings.ts';
import { blankStyle, combine, readStyle, type Style } from './style.ts';

const simpleSelector = /^[a-z\d]*([.#][\w-]+)$|^([a-z\d]+)$/;
const lastName = /([.#][\w-]+|(?<=^|[\s>])[a-z\d]+)(?:[:[][^\s.#>]*)?$/;

/** What the rules for one or more names say: below an inline style, and on top of it. */
interface Rules {
  plain: Style | undefined;
  reveal: Style | undefined;
}

/**
 * The rules of a message's `<style>` elements, by tag, `.class` or `#id`. Only a plain,
 * unconditional rule can hide text, but any rule can reveal it: when in doubt, text is read.
 */
export class Stylesheet {
  readonly #byName = new Map<string, Rules>();
  readonly #byClassAttribute = new Map<string, Rules | undefined>();

  add(css: string): void {
    const preludes: string[] = [];
    const source = css.replace(/\/\*.*?(?:\*\/|$)|<!--|-->/gs, '');
    let start = 0;
    for (const { 0: brace, index } of allMatches(source, /[{}]/g)) {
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
    if (this.#byName.size === 0) return overlay(below, inline);
    let rules = this.#byName.get(tag);
    if (classes) rules = join(rules, this.#forClasses(classes));
    if (id) rules = join(rules, this.#byName.get(`#${id}`));
    return overlay(overlay(overlay(below, rules?.plain), inline), rules?.reveal);
  }

  #forClasses(classes: string): Rules | undefined {
    if (!this.#byClassAttribute.has(classes)) {
      const each = classes.split(/\s+/).map((name) => this.#byName.get(`.${name}`));
      this.#byClassAttribute.set(classes, each.reduce(join));
    }
    return this.#byClassAttribute.get(classes);
  }

  #merge(name: string, plain: Style | undefined, reveal: Style | undefined): void {
    this.#byName.set(name, join(this.#byName.get(name), { plain, reveal })!);
  }

  #addRule(selectors: string, declarations: string, conditional: boolean): void {
    if (!/display|visib|opac|color|background|font|overflow|-\d{3}/i.test(declarations)) return;
    const style = readStyle(declarations);
    const isForced = style.removed === false && /!\s*important/i.test(declarations);
    const forced = isForced ? { ...blankStyle(), removed: false } : undefined;
    const reveal = revealing(style);
    if (conditional && !reveal) return;
    for (const written of selectors.split(',')) {
      const selector = written.trim().slice(-200);
      const simple = conditional ? null : simpleSelector.exec(selector);
      if (simple) this.#merge(simple[1] ?? simple[2]!, style, forced);
      else if (reveal) this.#merge(lastName.exec(selector)?.[1] ?? selector, undefined, reveal);
    }
  }
}

function revealing(style: Style): Style | undefined {
  let reveal: Style | undefined;
  const edit = (): Style => (reveal ??= blankStyle());
  if (style.removed === false) edit().removed = edit().collapsed = false;
  if (style.invisible === false) edit().invisible = false;
  if (style.fontSize && style.fontSize > 4) edit().fontSize = style.fontSize;
  if (style.background ?? style.unknownBackground ?? style.color) edit().unknownBackground = true;
  return reveal;
}

function overlay(below: Style | undefined, above: Style | undefined): Style | undefined {
  return below && above ? combine(below, above) : (above ?? below);
}

function join(below: Rules | undefined, above: Rules | undefined): Rules | undefined {
  if (!below || !above) return above ?? below;
  return { plain: overlay(below.plain, above.plain), reveal: overlay(below.reveal, above.reveal) };
}
