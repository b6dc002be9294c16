import type { Span } from '../../contracts/text.ts';
import { defangText, linkStart } from '../defang.ts';
import { html, type Content } from '../html/markup.ts';

const context = 110;
const excerptLength = 700;

function merged(spans: Span[], within = 0): Span[] {
  const result: Span[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = result.at(-1);
    if (last && start <= last.end + within) last.end = Math.max(last.end, end);
    else if (end > start) result.push({ start, end });
  }
  return result;
}

/** Runs of padding become one space, and a dot stands for a line break. */
function tidy(text: string): string {
  return defangText(
    text
      .toWellFormed()
      .replace(/\s[\s\p{Default_Ignorable_Code_Point}]*/gu, (gap) =>
        gap.includes('\n') ? ' · ' : ' ',
      ),
  );
}

/** A link that a mark cuts into would be defanged in none of its pieces, so it is marked whole. */
function withWholeLinks(text: string, spans: Span[], { start: from, end: to }: Span): Span[] {
  const links = Array.from(text.slice(from, to).matchAll(linkStart), ({ 0: link, index }) => ({
    start: from + index,
    end: from + index + link.length,
  }));
  const touched = links.filter((link) =>
    spans.some(({ start, end }) => end > start && start < link.end && end > link.start),
  );
  return merged([...spans, ...touched]);
}

/** A range of the text, with each span in a `<mark>`. */
export function marked(
  text: string,
  spans: Span[],
  range: Span = { start: 0, end: text.length },
): Content {
  const { start: from, end: to } = range;
  const pieces: Content[] = [];
  let position = from;
  for (const span of withWholeLinks(text, spans, range)) {
    const [start, end] = [Math.max(span.start, from), Math.min(span.end, to)];
    if (start >= end) continue;
    pieces.push(
      tidy(text.slice(position, start)),
      html`<mark>${tidy(text.slice(start, end))}</mark>`,
    );
    position = end;
  }
  return [pieces, tidy(text.slice(position, to))];
}

/** Widens a span by some context, to whole words where the text has spaces. */
function withContext(text: string, { start, end }: Span): Span {
  const before = text.slice(Math.max(0, start - context), start);
  const after = text.slice(end, end + context);
  const skipped = start > context ? before.search(/\s/) + 1 : 0;
  const dropped = end + context < text.length ? (/\s\S*$/.exec(after)?.[0].length ?? 0) : 0;
  return { start: start - before.length + skipped, end: end + after.length - dropped };
}

/** A short text whole; of a long one, the passages around its first few spans. */
export function excerpt(text: string, spans: Span[]): Content {
  if (text.length <= excerptLength) {
    return marked(text, spans, {
      start: Math.max(0, text.search(/\S/)),
      end: text.trimEnd().length,
    });
  }
  const anchors = merged(spans).length > 0 ? merged(spans) : [{ start: 0, end: 3 * context }];
  const pieces: Content[] = [];
  let room = excerptLength;
  let reached = 0;
  for (const passage of merged(
    anchors.map((span) => withContext(text, span)),
    20,
  )) {
    if (room < 2 * context) break;
    reached = Math.min(passage.end, passage.start + room);
    room -= reached - passage.start;
    pieces.push(passage.start > 0 && ' … ', marked(text, spans, { ...passage, end: reached }));
  }
  return [pieces, reached < text.length && ' …'];
}
