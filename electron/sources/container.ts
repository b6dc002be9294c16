import type { Stats } from 'node:fs';
import { UserError } from '../contracts/errors.ts';
import type { Container, FoundMessage, LocationFlag } from '../contracts/source.ts';
import { isEncoded } from './encodings.ts';
import { flagsOfNames } from './folders.ts';
import { openFile } from './input.ts';
import { failureAt } from './problems.ts';
import { readItems } from './read.ts';

const quickToUnpackBytes = 16 * 1024 * 1024;

/** Readers give views of large buffers, which they reuse. */
export function ownBytes(bytes: Uint8Array): Uint8Array {
  const copy = Buffer.allocUnsafeSlow(bytes.length);
  copy.set(bytes);
  return copy;
}

/** `name` is the path below the scanned folder. A file that was `chosen` by name must hold mail. */
export function fileContainer(path: string, name: string, stats: Stats, chosen = false): Container {
  async function* messages(
    onProgress: (done: number) => void,
    lend = false,
  ): AsyncGenerator<FoundMessage> {
    let index = 0;
    let lastFolder = '';
    let folderFlags: LocationFlag[] = [];
    try {
      const input = openFile(path, name, onProgress);
      const encoded = isEncoded(input);
      for await (const item of readItems(input)) {
        const { pointer, folder = '', labels = [] } = item;
        if (folder !== lastFolder) folderFlags = flagsOfNames((lastFolder = folder).split('/'));
        const flags = [...new Set([...folderFlags, ...(item.flags ?? [])])];
        const location = { path, index: index++, pointer, folder, labels, flags };
        if ('problem' in item) yield { location, problem: item.problem };
        else {
          const { bytes, channel = 'mail', gaps = [] } = item;
          const slowToReread =
            stats.size > quickToUnpackBytes && (encoded || pointer.includes('/'));
          yield { location, channel, bytes: lend ? bytes : ownBytes(bytes), gaps, slowToReread };
        }
      }
      if (chosen && index === 0) throw new UserError('It holds no mail or text messages.');
    } catch (error) {
      throw failureAt(path, error);
    }
    onProgress(stats.size);
  }
  const stamp = `${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}`;
  return { path, stamp, size: stats.size, messages };
}

/** Stands for a file or folder that might hold mail and cannot be opened. */
export function failedContainer(path: string, error: unknown): Container {
  const next = (): Promise<never> => Promise.reject(failureAt(path, error));
  return {
    path,
    stamp: 'failed',
    size: 0,
    messages: () => ({ [Symbol.asyncIterator]: () => ({ next }) }),
  };
}
