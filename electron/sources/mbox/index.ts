import type { Item } from '../format.ts';
import { readAtPointer, tooLarge, toPointer, type Input } from '../input.ts';
import { mayHaveMarks, readMarks, type Marks } from './marks.ts';
import { lookahead, separatorLength } from './separator.ts';
import { splitMbox } from './split.ts';

const escapedFrom = Buffer.from('>From ');
const [lineFeed, carriageReturn, quote] = Buffer.from('\n\r>');

/** Takes one `>` from each line that starts `>From `, `>>From ` and so on (mboxrd). */
function unescape(message: Buffer): Buffer {
  let found = message.indexOf(escapedFrom);
  if (found < 0) return message;
  const result = Buffer.allocUnsafe(message.length);
  let [read, written] = [0, 0];
  for (; found >= 0; found = message.indexOf(escapedFrom, found + 1)) {
    let before = found - 1;
    while (message[before] === quote) before--;
    if (message[before] !== lineFeed && message[before] !== carriageReturn) continue;
    written += message.copy(result, written, read, found);
    read = found + 1;
  }
  return result.subarray(0, written + message.copy(result, written, read));
}

/** The message as it was before it was filed, so that it hashes the same as its .eml. */
function unwrap(entry: Buffer, opening: string): Buffer {
  const ending = entry.toString('latin1', Math.max(0, entry.length - 3));
  const padding = /(?<=\n)\r?\n$|(?<=\r)\r$/.exec(ending)?.[0].length ?? 0;
  return unescape(entry.subarray(separatorLength(opening), entry.length - padding));
}

export async function* readItems(input: Input): AsyncGenerator<Item> {
  for await (const { offset, bytes: entry, cut } of splitMbox(input)) {
    const pointer = toPointer(offset, entry?.length ?? 0);
    if (!entry) {
      yield { pointer, problem: tooLarge };
      continue;
    }
    const opening = entry.toString('latin1', 0, lookahead);
    const marks: Marks = mayHaveMarks(opening) ? await readMarks(opening) : {};
    if (cut) marks.gaps = ['The file breaks off within this message.'];
    const bytes = unwrap(entry, opening);
    if (bytes.length === 0) yield { pointer, problem: 'The message is empty.' };
    else yield { pointer, bytes, ...marks };
  }
}

export async function readAt(input: Input, pointer: string): Promise<Uint8Array | undefined> {
  const entry = await readAtPointer(input, pointer);
  return entry && unwrap(entry, entry.toString('latin1', 0, lookahead));
}
