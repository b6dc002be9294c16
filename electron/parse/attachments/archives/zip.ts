import { buffer } from 'node:stream/consumers';
import type { Contents } from '../contents.ts';
import { lazy } from '../lazy.ts';
import { asBuffer } from '../true-type.ts';

export interface ZipMember {
  name: string;
  /** Null if the member is locked or too large; the gap is then recorded. */
  read(): Promise<Uint8Array | null>;
}

const loadYauzl = lazy(async () => (await import('yauzl')).default);

export async function listZip(content: Uint8Array, contents: Contents): Promise<ZipMember[]> {
  const yauzl = await loadYauzl();
  // Names are decoded below, because the library would refuse a whole archive over one "../".
  const zip = await yauzl.fromBufferPromise(asBuffer(content), { decodeStrings: false });
  const members: ZipMember[] = [];
  for await (const entry of zip.eachEntry()) {
    if (!contents.spend('archiveEntries')) break;
    const { generalPurposeBitFlag, fileNameRaw, extraFields } = entry;
    const name = yauzl.getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false);
    if (name.endsWith('/')) continue;
    const read = async (): Promise<Uint8Array | null> => {
      if (entry.isEncrypted()) {
        contents.locked();
        return null;
      }
      // The library fails the stream if it outgrows the declared size.
      if (!contents.spend('expandedBytes', entry.uncompressedSize)) return null;
      return buffer(await zip.openReadStreamPromise(entry));
    };
    members.push({ name, read });
  }
  return members;
}
