import yauzl from 'yauzl';
import { UserError } from '../../contracts/errors.ts';
import type { RandomAccess } from '../random-access.ts';

export interface ZipEntry {
  name: string;
  /** Of its local header. */
  offset: number;
  packedSize: number;
  size: number;
  method: number;
  checksum: number;
  encrypted: boolean;
}

export interface ZipDirectory {
  entries: ZipEntry[];
  /** Each entry under its own name, and under its folder's. */
  byName: Map<string, ZipEntry>;
}

/** Reading in step is many times faster than yauzl's own two thread-pool reads an entry. */
class DirectoryReader extends yauzl.RandomAccessReader {
  #file: RandomAccess;

  constructor(file: RandomAccess) {
    super();
    this.#file = file;
  }

  override read(
    into: Buffer,
    offset: number,
    length: number,
    position: number,
    done: (error: Error | null) => void,
  ): void {
    try {
      this.#file.read(position, length).copy(into, offset);
      process.nextTick(done, null, length);
    } catch (error) {
      process.nextTick(done, error);
    }
  }
}

const utf8Names = 0x800;

async function list(file: RandomAccess): Promise<ZipDirectory> {
  // Names are only ever compared and shown, so those that are unsafe to extract are no error here.
  const options = { decodeStrings: false, validateEntrySizes: false };
  const zip = await yauzl
    .fromRandomAccessReaderPromise(new DirectoryReader(file), file.size, options)
    .catch((cause: unknown) => {
      throw new UserError(
        'The zip’s directory is missing or damaged: the file may be incomplete.',
        { cause },
      );
    });
  const directory: ZipDirectory = { entries: [], byName: new Map() };
  let packed = 0;
  for await (const found of zip.eachEntry()) {
    // macOS writes UTF-8 names without saying so.
    const name = yauzl.getFileNameLowLevel(utf8Names, found.fileNameRaw, found.extraFields, false);
    if (name.endsWith('/')) continue;
    if ((packed += found.compressedSize) > file.size) {
      throw new UserError('The zip’s entries overlap, as those of a zip bomb do.');
    }
    const entry = {
      name,
      offset: found.relativeOffsetOfLocalHeader,
      packedSize: found.compressedSize,
      size: found.uncompressedSize,
      method: found.compressionMethod,
      checksum: found.crc32,
      encrypted: found.isEncrypted(),
    };
    directory.entries.push(entry);
    directory.byName.set(name, entry).set(name.slice(0, name.lastIndexOf('/') + 1), entry);
  }
  return directory;
}

let latest: { identity: string; directory: ZipDirectory } | undefined;

/** The latest directory is remembered: an Outlook for Mac archive has an entry for every message. */
export async function readZipDirectory(file: RandomAccess): Promise<ZipDirectory> {
  if (latest?.identity === file.identity) return latest.directory;
  const directory = await list(file);
  if (file.identity) latest = { identity: file.identity, directory };
  return directory;
}
