import { closeSync, constants, fstatSync, openSync, readFileSync, readSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { UserError } from '../contracts/errors.ts';
import { limits } from '../contracts/limits.ts';

export type Chunks = AsyncIterable<Buffer> | Iterable<Buffer>;

/** The bytes of a file, or of an entry in an archive. */
export interface Input {
  /** Its path below the scanned folder or within its archive, with `/` between the parts. */
  name: string;
  /** Enough of the start to recognise the format. */
  head: Buffer;
  /** Set when the bytes lie on disk as they are, which allows random access. */
  path: string | null;
  /** Set when the bytes were UTF-16, and are now UTF-8. */
  transcoded?: boolean;
  /** The archives and encodings around it. */
  depth: number;
  /** Can be called once, unless there is a `path`. With `lend`, each chunk may overwrite the last. */
  chunks(start?: number, lend?: boolean): Chunks;
  /** For readers that use `path` in place of `chunks`, which reports by itself. */
  onProgress(fraction: number): void;
  /** Within a zip: another entry by its name, or the file in a folder whose name ends in `/`. */
  readNeighbour?: (name: string) => Promise<Buffer | undefined>;
}

export const headBytes = 64 * 1024;
export const chunkBytes = 1024 * 1024;

export const tooLarge = `The message is larger than the limit of ${limits.messageBytes / 2 ** 20} MB.`;

/** Synchronous, because a folder of small files is read several times faster that way. */
export function openFile(path: string, name: string, onProgress?: (done: number) => void): Input {
  const descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    const { size } = fstatSync(descriptor);
    const room = Buffer.allocUnsafeSlow(Math.min(size, headBytes));
    const head = room.subarray(0, readSync(descriptor, room, 0, room.length, 0));
    async function* stream(done: number, lend: boolean): AsyncGenerator<Buffer> {
      const file = await open(path);
      const reused = lend ? Buffer.allocUnsafeSlow(chunkBytes) : undefined;
      try {
        // The first chunk is small, as it is often read for just one message.
        for (let length = headBytes; ; length = chunkBytes) {
          const chunk = reused ?? Buffer.allocUnsafeSlow(length);
          const { bytesRead } = await file.read(chunk, 0, chunk.length, done);
          if (bytesRead === 0) return;
          yield chunk.subarray(0, bytesRead);
          done += bytesRead;
          onProgress?.(Math.min(done, size));
        }
      } finally {
        await file.close();
      }
    }
    return {
      name,
      head,
      path,
      depth: 0,
      chunks(start = 0, lend = false) {
        if (size > chunkBytes) return stream(start, lend);
        return [(head.length === size ? head : readFileSync(path)).subarray(start)];
      },
      onProgress: (fraction) => onProgress?.(Math.floor(fraction * size)),
    };
  } finally {
    closeSync(descriptor);
  }
}

/** Bytes unpacked from `outer`. The caller closes the stream. */
export async function openStream(
  stream: AsyncIterable<Buffer>,
  name: string,
  outer: Input,
): Promise<Input> {
  const iterator = stream[Symbol.asyncIterator]();
  const first: Buffer[] = [];
  // A failure is held back until the reader gets to it, so that the mail before it is still read.
  let failure: { error: unknown } | undefined;
  try {
    for (let length = 0; length < headBytes;) {
      const next = await iterator.next();
      if (next.done) break;
      first.push(next.value);
      length += next.value.length;
    }
  } catch (error) {
    if (first.length === 0) throw error;
    failure = { error };
  }
  const opening: Buffer = Buffer.concat(first);

  async function* chunks(start = 0): AsyncGenerator<Buffer> {
    for (let chunk = opening, skip = start; ;) {
      if (skip < chunk.length) yield chunk.subarray(skip);
      skip = Math.max(0, skip - chunk.length);
      if (failure) throw failure.error;
      const next = await iterator.next();
      if (next.done) return;
      chunk = next.value;
    }
  }
  const head = opening.subarray(0, headBytes);
  return { name, head, path: null, depth: outer.depth + 1, chunks, onProgress: () => {} };
}

/** Up to `length` bytes from `start`. */
async function readRange(input: Input, start: number, length: number): Promise<Buffer> {
  const parts: Buffer[] = [];
  let total = 0;
  for await (const chunk of input.chunks(start)) {
    parts.push(chunk);
    if ((total += chunk.length) >= length) break;
  }
  if (parts.length === 1) return parts[0]!.subarray(0, length);
  return Buffer.concat(parts, Math.min(total, length));
}

export function toPointer(offset: number, length: number): string {
  return `${offset}+${length}`;
}

/** The bytes that `toPointer` named; undefined if the input no longer reaches that far. */
export async function readAtPointer(input: Input, pointer: string): Promise<Buffer | undefined> {
  const [offset = 0, length = 0] = pointer.split('+').map(Number);
  const bytes = await readRange(input, offset, Math.min(length, limits.messageBytes));
  return bytes.length === length ? bytes : undefined;
}

export async function readWhole(input: Input, problem = tooLarge): Promise<Buffer> {
  const bytes = await readRange(input, 0, limits.messageBytes + 1);
  if (bytes.length > limits.messageBytes) throw new UserError(problem);
  return bytes;
}

/** The head as Latin-1, without a UTF-8 byte-order mark. */
export function headText({ head }: Input): string {
  return head.toString('latin1').replace(/^\xef\xbb\xbf/, '');
}
