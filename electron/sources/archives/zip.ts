import { crc32, createInflateRaw, inflateRawSync } from 'node:zlib';
import { UserError } from '../../contracts/errors.ts';
import { inflateOptions, transform } from '../encodings.ts';
import type { ArchiveEntry } from '../format.ts';
import { chunkBytes, headBytes, openStream, readWhole, type Chunks, type Input } from '../input.ts';
import { openRandomAccess, type RandomAccess } from '../random-access.ts';
import { readZipDirectory, type ZipEntry } from './zip-directory.ts';

const [stored, deflated] = [0, 8];
const localHeaderBytes = 30;

function* readPacked(
  file: RandomAccess,
  entry: ZipEntry,
  onRead: (position: number) => void,
): Generator<Buffer> {
  const header = file.read(entry.offset, localHeaderBytes);
  const start = entry.offset + localHeaderBytes + header.readUInt16LE(26) + header.readUInt16LE(28);
  const end = start + entry.packedSize;
  // Most entries that are not mail are dropped after their first chunk, so that one is small.
  for (let at = start, step = headBytes; at < end; at += step, step = chunkBytes) {
    yield file.read(at, Math.min(step, end - at));
    onRead(at);
  }
}

function unpack(packed: Generator<Buffer>, entry: ZipEntry): Chunks {
  if (entry.encrypted) throw new UserError('It is protected by a password; extract it first.');
  if (entry.method === stored) return packed;
  if (entry.method !== deflated) {
    throw new UserError('It is compressed in a way that Lurelight cannot undo; extract it first.');
  }
  if (Math.max(entry.size, entry.packedSize) > chunkBytes)
    return transform(packed, createInflateRaw(inflateOptions));
  return [inflateRawSync(Buffer.concat([...packed]), { maxOutputLength: chunkBytes })];
}

async function* readEntry(
  file: RandomAccess,
  entry: ZipEntry,
  onRead: (position: number) => void,
): AsyncGenerator<Buffer> {
  let checksum = 0;
  for await (const chunk of unpack(readPacked(file, entry, onRead), entry)) {
    checksum = crc32(chunk, checksum);
    yield chunk;
  }
  if (checksum !== entry.checksum) throw new UserError('It is damaged: its checksum is wrong.');
}

export async function* readEntries(input: Input): AsyncGenerator<ArchiveEntry> {
  const file = await openRandomAccess(input);
  try {
    const { entries, byName } = await readZipDirectory(file);
    const readNeighbour = async (name: string): Promise<Buffer | undefined> => {
      const entry = byName.get(name);
      return (
        entry &&
        readWhole(
          await openStream(
            readEntry(file, entry, () => {}),
            name,
            input,
          ),
        )
      );
    };
    for (const entry of entries) {
      const stream = readEntry(file, entry, (position) => input.onProgress(position / file.size));
      const open = async (): Promise<Input> => ({
        ...(await openStream(stream, entry.name, input)),
        readNeighbour,
      });
      try {
        yield { name: entry.name, open };
      } finally {
        await stream.return(undefined);
      }
    }
  } finally {
    file.close();
  }
}
