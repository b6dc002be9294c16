import { gunzipSync } from 'node:zlib';
import type { Contents, File } from '../contents.ts';
import { isOfficePackage, readOfficePackage } from '../documents/office.ts';
import { asBuffer } from '../true-type.ts';
import { listZip } from './zip.ts';

/** Returns the true type if the archive turns out to be a document. */
export async function readZip({ name, content }: File, contents: Contents): Promise<string | void> {
  const members = await listZip(content, contents);
  if (isOfficePackage(name, members)) return readOfficePackage(members, contents);
  for (const member of members) contents.entries.push(member.name);
  for (const member of members) {
    const bytes = await member.read();
    if (bytes) contents.files.push({ name: member.name, declaredType: '', content: bytes });
  }
}

/** The name that the file unpacks to: its own (RFC 1952 §2.3), else the archive's without ".gz". */
function gzipName({ name, content }: File): string {
  const hasNameFirst = (content[3]! & 0b1100) === 0b1000;
  if (hasNameFirst) return asBuffer(content).toString('latin1', 10, content.indexOf(0, 10));
  return name.replace(/\.tgz$/i, '.tar').replace(/\.(?:gz|gzip|z)$|(?<=\.svg)z$/i, '');
}

export function readGzip(file: File, contents: Contents): void {
  const name = gzipName(file);
  contents.entries.push(name);
  const content = asBuffer(file.content);
  const declaredSize = content.readUInt32LE(content.length - 4);
  // Deflate packs at most 1,032 to 1, so a larger size is the end of a cut file.
  if (declaredSize > content.length * 1032) return contents.damaged();
  if (!contents.spend('expandedBytes', declaredSize)) return;
  const unpacked = gunzipSync(content, { maxOutputLength: declaredSize + 1 });
  contents.files.push({ name, declaredType: '', content: unpacked });
}

/** RAR, 7-Zip, tar, cabinet and disk images. */
export async function readOtherArchive({ content }: File, contents: Contents): Promise<void> {
  const { ArchiveReader, libarchiveWasm } = await import('libarchive-wasm');
  // A module for each archive: a damaged one can corrupt its memory, and these are rare.
  const libarchive = await libarchiveWasm();
  const reader = new ArchiveReader(libarchive, new Int8Array(content));
  for (let entry = reader.nextEntry(); entry; entry = reader.nextEntry()) {
    if (!contents.spend('archiveEntries')) return;
    if (entry.getFiletype() !== 'File') continue;
    const name = entry.getPathname() || '(unreadable name)';
    contents.entries.push(name);
    if (entry.isEncrypted()) contents.locked();
    // Even skipping a member of a solid archive unpacks it.
    else if (!contents.spend('expandedBytes', Number(entry.getSize()))) return;
    else {
      const bytes = new Uint8Array(entry.readData()?.buffer ?? new ArrayBuffer(0));
      contents.files.push({ name, declaredType: '', content: bytes });
    }
  }
  if (reader.hasEncryptedData()) contents.locked();
  else if (libarchive.error_string(reader.archive)) contents.damaged();
}
