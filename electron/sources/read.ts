import { posix } from 'node:path';
import { UserError } from '../contracts/errors.ts';
import { decode } from './encodings.ts';
import { folderOfPath } from './folders.ts';
import type { ArchiveReader, Item, MessageReader } from './format.ts';
import { loadReader, recognise } from './formats.ts';
import type { Input } from './input.ts';
import { isCompanion, isDetachedPart, mightHoldMail, namesOneMessage } from './names.ts';
import { describeFailure, summarise, whyUnrecognised } from './problems.ts';

async function closeAll(streams: AsyncGenerator<Buffer>[]): Promise<void> {
  for (const stream of streams) await stream.return(undefined);
}

async function withDecoded<Result>(
  encoded: Input,
  use: (input: Input) => Result | Promise<Result>,
): Promise<Result> {
  const streams: AsyncGenerator<Buffer>[] = [];
  try {
    return await use(await decode(encoded, streams));
  } finally {
    await closeAll(streams);
  }
}

/** Why a file cannot be read as mail; undefined if it can. */
export function findObstacle(encoded: Input): Promise<string | undefined> {
  return withDecoded(encoded, (input) => (recognise(input) ? undefined : whyUnrecognised(input)));
}

/** The messages of a file or archive entry; none if it has nothing to do with mail. */
export async function* readItems(encoded: Input): AsyncGenerator<Item> {
  const streams: AsyncGenerator<Buffer>[] = [];
  try {
    const input = await decode(encoded, streams);
    const format = recognise(input);
    const reader = format && (await loadReader(format));
    if (!reader) {
      if (namesOneMessage(input.name)) yield unreadable(input.name, whyUnrecognised(input));
      // Mail programs keep an empty file for an empty folder.
      else if (input.head.length > 0 && mightHoldMail(input.name))
        throw new UserError(whyUnrecognised(input));
    } else if ('readMessage' in reader) yield await readSingle(reader, input);
    else if ('readEntries' in reader) yield* readArchive(reader, input);
    else {
      const folder = folderOfPath(input.name);
      for await (const item of reader.readItems(input)) yield { folder, ...item };
    }
  } finally {
    await closeAll(streams);
  }
}

function unreadable(name: string, problem: string): Item {
  return { pointer: '', folder: folderOfPath(posix.dirname(name)), problem };
}

async function readSingle(reader: MessageReader, input: Input): Promise<Item> {
  try {
    const folder = folderOfPath(posix.dirname(input.name));
    return { pointer: '', folder, ...(await reader.readMessage(input)) };
  } catch (error) {
    return unreadable(input.name, describeFailure(error));
  }
}

/** A bad entry costs only itself; what went wrong is told once the others have been read. */
async function* readArchive(reader: ArchiveReader, input: Input): AsyncGenerator<Item> {
  const problems: string[] = [];
  let position = -1;
  for await (const entry of reader.readEntries(input)) {
    position++;
    if (isCompanion(entry.name) || isDetachedPart(entry.name)) continue;
    const within = (item: Item): Item => ({ ...item, pointer: `${position}/${item.pointer}` });
    try {
      for await (const item of readItems(await entry.open())) yield within(item);
    } catch (error) {
      if (namesOneMessage(entry.name)) yield within(unreadable(entry.name, describeFailure(error)));
      else problems.push(`${entry.name}: ${describeFailure(error)}`);
    }
  }
  if (problems.length > 0) throw summarise(problems);
}

/** The message that a pointer leads to; undefined if it leads nowhere any more. */
export function readAt(encoded: Input, pointer: string): Promise<Uint8Array | undefined> {
  return withDecoded(encoded, async (input) => {
    const format = recognise(input);
    if (!format) return undefined;
    const reader = await loadReader(format);
    if ('readMessage' in reader) return (await reader.readMessage(input)).bytes;
    if ('readAt' in reader) return reader.readAt(input, pointer);
    let toPass = parseInt(pointer, 10);
    for await (const entry of reader.readEntries(input)) {
      if (toPass-- === 0) return await readAt(await entry.open(), pointer.replace(/^\d+\//, ''));
    }
    return undefined;
  });
}
