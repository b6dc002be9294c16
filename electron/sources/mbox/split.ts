import { limits } from '../../contracts/limits.ts';
import { headText, type Input } from '../input.ts';
import { lookahead, startsWithSeparator } from './separator.ts';
import { Window } from './window.ts';

/** A message with its separator, as it lies in the file. */
export interface Entry {
  offset: number;
  /** Null past the size limit. Valid until the next entry is asked for. */
  bytes: Buffer | null;
  /** The stream broke off within it. */
  cut: boolean;
}

const lengthHeader = Buffer.from('\nContent-Length:');
const endsWithEmptyLine = /(?:\n\r?\n|\r\r)$/;

/** Where the body ends by its Content-Length header, as in mboxcl2; 0 if there is none. */
function declaredEnd(entry: Buffer): number {
  const header = entry.subarray(0, 16 * lookahead).indexOf(lengthHeader);
  if (header < 0) return 0;
  const text = entry.toString('latin1', 0, header + 16 * lookahead);
  const gap = /\n\r?\n/.exec(text);
  const length = parseInt(text.slice(header + lengthHeader.length), 10);
  if (!gap || gap.index < header || !(length <= limits.messageBytes)) return 0;
  return gap.index + gap[0].length + length;
}

/** A declared length is believed only if a separator, or the end of the file, comes next. */
async function landsOnSeparator(window: Window, end: number, start: number): Promise<boolean> {
  await window.reach(end + lookahead, start);
  if (end > window.end) return false;
  const next = window.text(end, end + lookahead).replace(/^(?:\r?\n){1,2}/, '');
  return next === '' || startsWithSeparator(next, true);
}

export async function* splitMbox(input: Input): AsyncGenerator<Entry> {
  const window = new Window(input);
  let start = input.head.length - headText(input).trimStart().length;
  const usesLineFeeds = input.head.includes('\n') || !input.head.includes('\r');
  const needle = Buffer.from(usesLineFeeds ? '\nFrom ' : '\rFrom ');
  const isOversized = (end: number): boolean => end - start > limits.messageBytes;
  const entryUpTo = (end: number, cut = false): Entry => ({
    offset: start,
    bytes: isOversized(end) ? null : window.bytes(start, end),
    cut,
  });

  try {
    for (let searched = start; ;) {
      const found = window.indexOf(needle, searched) + 1;
      const keepFrom = isOversized(searched) ? searched - 4 : start;
      if (found === 0) {
        if (window.ended) break;
        searched = Math.max(searched, window.end - needle.length);
        await window.reach(window.end + 1, keepFrom);
        continue;
      }
      if (window.end < found + lookahead) await window.reach(found + lookahead, keepFrom);
      searched = found;
      const afterEmptyLine = endsWithEmptyLine.test(window.text(found - 3, found));
      if (!startsWithSeparator(window.text(found, found + lookahead), afterEmptyLine)) continue;

      const end = isOversized(found) ? 0 : start + declaredEnd(window.bytes(start, found));
      if (end > found && (await landsOnSeparator(window, end, start))) searched = end - 1;
      else {
        yield entryUpTo(found);
        start = found;
      }
    }
    yield entryUpTo(window.end, window.failure !== undefined);
    if (window.failure) throw window.failure.error;
  } finally {
    await window.close();
  }
}
