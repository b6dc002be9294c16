import { headerShape } from '../header-shape.ts';

/** How much of what follows a `From ` line is looked at to tell whether it starts a message. */
export const lookahead = 4096;

// Some Thunderbird exports repeat the separator, escaped, on the next line.
const separatorLines = /^From ([^\r\n]*)(?:\r*\n|\r|$)(?:>From [^\r\n]*(?:\r*\n|\r))*/;
const senderAndDate =
  /^.{0,320}\s(?:\w{3,9},? +\d\d?|\d\d? \w{3} \d{2,4}|\d{4}-\d\d-\d\d)[ T]+\d\d?:\d\d/;
const senderOnly = /^(?:\S*\s*$|-\s|\S+@)/;

/** The length of the separator at the start of `text`, with its line break. */
export function separatorLength(text: string): number {
  return separatorLines.exec(text)?.[0].length ?? 0;
}

/**
 * Many writers leave `From ` lines in bodies unescaped, so a line counts only if it reads like a
 * separator and headers follow. After an empty line, a dated one may also start a damaged message.
 */
export function startsWithSeparator(text: string, afterEmptyLine: boolean): boolean {
  const [lines, envelope = ''] = separatorLines.exec(text) ?? [];
  if (lines === undefined) return false;
  const dated = senderAndDate.test(envelope);
  if (!dated && !senderOnly.test(envelope)) return false;
  const rest = text.slice(lines.length);
  const { leading, known } = headerShape(rest);
  if (!dated) return known > 1 || (known > 0 && leading > 0);
  if (leading + known > 0) return true;
  return afterEmptyLine && /^(?:$|[\r\n]|From |[^\n]*[\0-\x08\x0e-\x1a])/.test(rest);
}

export function startsMbox(text: string): boolean {
  const start = text.trimStart();
  if (startsWithSeparator(start, true)) return true;
  const length = separatorLength(start);
  return length > 0 && (senderAndDate.test(start) || headerShape(start.slice(length)).known > 1);
}
