import { readdir } from 'node:fs/promises';
import { basename, dirname, join, posix } from 'node:path';
import { Splitter, type SplitterChunk } from '@zone-eu/mailsplit';
import { UserError } from '../contracts/errors.ts';
import { limits } from '../contracts/limits.ts';
import type { LocationFlag } from '../contracts/source.ts';
import type { Content, MessageReader } from './format.ts';
import { openFile, readWhole, tooLarge, type Input } from './input.ts';
import { encodeBase64 } from './mime-writer.ts';
import { isCompanion } from './names.ts';

const detachedMark = 'X-Apple-Content-Length';
const flagBits: [LocationFlag, bigint][] = [
  ['deleted', 1n << 1n],
  ['draft', 1n << 6n],
  ['junk', 1n << 24n],
];

/** The file is found by numbers alone: its name is the sender's choice, and Mail often changes it. */
async function readDetached(input: Input, partNumber: string): Promise<Buffer | undefined> {
  const id = basename(input.name).split('.')[0]!;
  if (input.path === null) {
    return input.readNeighbour?.(posix.join(input.name, '../../Attachments', id, partNumber, '/'));
  }
  const folder = join(dirname(input.path), '..', 'Attachments', id, partNumber);
  const name = (await readdir(folder)).sort().find((candidate) => !isCompanion(candidate));
  return name === undefined ? undefined : readWhole(openFile(join(folder, name), name));
}

/** Puts back the parts that a .partial.emlx keeps in the Attachments folder. */
async function reattach(input: Input, message: Buffer): Promise<Content> {
  const splitter = new Splitter({
    maxHeadSize: limits.headerBytes,
    maxChildNodes: limits.mimeParts,
  });
  const pieces: Buffer[] = [];
  const gaps = new Set<string>();
  let size = message.length;
  for await (const chunk of splitter.end(message) as AsyncIterable<SplitterChunk>) {
    if (chunk.type !== 'node') pieces.push(chunk.value);
    else if (!chunk.headers || !chunk.headers.hasHeader(detachedMark))
      pieces.push(chunk.getHeaders());
    else {
      const partNumber = (chunk.partNr || []).filter((part) => part !== 'TEXT').join('.') || '1';
      const content = await readDetached(input, partNumber).catch(() => undefined);
      if (content) {
        chunk.headers.remove(detachedMark);
        chunk.headers.update('Content-Transfer-Encoding', 'base64');
        if ((size += content.length) > limits.messageBytes) throw new UserError(tooLarge);
      } else gaps.add('An attachment is missing from Apple Mail’s Attachments folder.');
      pieces.push(chunk.getHeaders(), encodeBase64(content ?? Buffer.alloc(0)));
    }
  }
  return { bytes: Buffer.concat(pieces), gaps: [...gaps] };
}

/** A byte count, the message, and a property list. */
export const readMessage: MessageReader['readMessage'] = async (input) => {
  const file = await readWhole(input);
  const start = file.indexOf('\n') + 1;
  const counted = start + Number(/\d+/.exec(file.toString('latin1', 0, start))?.[0]);
  // The count goes wrong when a copy changes the line endings.
  const list = file.lastIndexOf('<?xml');
  const hasList =
    list > 0 && /<\/plist>\s*$/.test(file.toString('latin1', Math.max(list, file.length - 20)));
  const message = file.subarray(start, hasList ? list : undefined);
  const bits = BigInt(
    /<key>flags<\/key>\s*<integer>(\d{1,20})</.exec(
      file.toString('latin1', start + message.length),
    )?.[1] ?? 0,
  );

  // A sender can write the header too, so it counts only in a file that Mail names as partial.
  const partial = /\.partial\.emlx$/i.test(input.name) && message.includes(detachedMark);
  const { bytes, gaps = [] } = partial ? await reattach(input, message) : { bytes: message };
  if (!hasList && counted > file.length) gaps.push('The file breaks off within this message.');
  return { bytes, gaps, flags: flagBits.filter(([, bit]) => bits & bit).map(([flag]) => flag) };
};
