import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { readWhole, type Input } from './input.ts';

export interface RandomAccess {
  size: number;
  /** Equal for the same unchanged file on disk; empty for bytes in memory. */
  identity: string;
  /** A fresh copy. Throws rather than come short. */
  read(position: number, length: number): Buffer;
  close(): void;
}

function checkRange(position: number, length: number, size: number): void {
  if (position + length > size) throw new RangeError('the file ends early');
}

/** Nothing is extracted to disk, where mail would be left behind, so a packed file must fit in memory. */
export async function openRandomAccess(input: Input): Promise<RandomAccess> {
  if (input.path === null) {
    const bytes = await readWhole(
      input,
      'It is too large to read within an archive; extract it first.',
    );
    const read = (position: number, length: number): Buffer => {
      checkRange(position, length, bytes.length);
      return Buffer.from(bytes.subarray(position, position + length));
    };
    return { size: bytes.length, identity: '', read, close: () => {} };
  }
  const descriptor = openSync(input.path, 'r');
  const { size, mtimeMs, ctimeMs } = fstatSync(descriptor);
  const read = (position: number, length: number): Buffer => {
    checkRange(position, length, size);
    const bytes = Buffer.allocUnsafe(length);
    checkRange(0, length, readSync(descriptor, bytes, 0, length, position));
    return bytes;
  };
  const identity = `${input.path}:${size}:${mtimeMs}:${ctimeMs}`;
  return { size, identity, read, close: () => closeSync(descriptor) };
}
