import { posix } from 'node:path';
import { UserError } from '../contracts/errors.ts';
import { decode } from './encodings.ts';
import { folderOfPath } from './folders.ts';
import type { Item } from './format.ts';
import { loadReader, recognise } from './formats.ts';
import type { Input } from './input.ts';
import { mightHoldMail, namesOneMessage } from './names.ts';
import { describeFailure, whyUnrecognised } from './problems.ts';

async function closeAll(streams: AsyncIterator<Buffer>[]): Promise<void> {
  for (const stream of streams.reverse()) await stream.return?.();
}

/** Why a file cannot be read as mail; undefined if it can. */
export async function findObstacle(encoded: Input): Promise<string | undefined> {
  const streams: AsyncIterator<Buffer>[] = [];
  try {
    const input = await decode(encoded, streams);
    return recognise(input) ? undefined : whyUnrecognised(input);
  } finally {
    await closeAll(streams);
  }
}

/** The messages of a file or archive entry, in whatever format; none if it has nothing to do with mail. */
export async function* readItems(encoded: Input): AsyncGenerator<Item> {
  const streams: AsyncIterator<Buffer>[] = [];
  try {
    const input = await decode(encoded, streams);
    const format = recognise(input);
    const reader = format && (await loadReader(format));
    if (reader && 'readItems' in reader) {
      const folder = folderOfPath(input.name);
      for await (const item of reader.readItems(input)) yield { folder, ...item };
    } else if (reader || namesOneMessage(input.name)) {
      const content = await reader
        ?.readMessage(input)
        .catch((error: unknown) => ({ problem: describeFailure(error) }));
      const folder = folderOfPath(posix.dirname(input.name));
      yield { pointer: '', folder, ...(content ?? { problem: whyUnrecognised(input) }) };
    } else if (input.head.length > 0 && mightHoldMail(input.name)) {
      // Mail programs keep an empty file for an empty folder, so only other files are a problem.
      throw new UserError(whyUnrecognised(input));
    }
  } finally {
    await closeAll(streams);
  }
}

/** The message that a pointer leads to; undefined if it leads nowhere any more. */
export async function readAt(encoded: Input, pointer: string): Promise<Uint8Array | undefined> {
  const streams: AsyncIterator<Buffer>[] = [];
  try {
    const input = await decode(encoded, streams);
    const format = recognise(input);
    if (!format) return undefined;
    const reader = await loadReader(format);
    if ('readMessage' in reader) return (await reader.readMessage(input)).bytes;
    if (reader.readAt) return await reader.readAt(input, pointer);
    for await (const item of reader.readItems(input)) {
      if (item.pointer === pointer && 'bytes' in item) return item.bytes;
    }
    return undefined;
  } finally {
    await closeAll(streams);
  }
}
