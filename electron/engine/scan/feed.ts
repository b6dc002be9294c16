import { statSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { UserError } from '../../contracts/errors.ts';
import type { Container, Location } from '../../contracts/source.ts';
import type { SourceName } from '../../store/sources.ts';

/** One source's mail, wherever it comes from. */
export interface Feed extends SourceName {
  /** A throw becomes the source's problem. On cancelling, the signal aborts and iterators return. */
  containers(sourceId: number, signal: AbortSignal): AsyncIterable<Container>;
  /** The sum of the containers' sizes. Asked for only while somebody watches the progress. */
  size?(): Promise<number>;
  /** Throws if a container that was just read to its end may have lost mail meanwhile. */
  confirm?(container: Container): void;
  /** Runs once its messages are stored, before those with no location are forgotten. */
  written?(): void;
  /** Whether a stored copy is among those asked for, where that need not be the whole source. */
  covers?(location: Location): boolean;
}

async function bytesUnder(path: string): Promise<number> {
  const stats = await stat(path);
  if (!stats.isDirectory()) return stats.size;
  let total = 0;
  for (const entry of await readdir(path, { withFileTypes: true })) {
    if (entry.isSymbolicLink()) continue;
    total += await bytesUnder(join(path, entry.name)).catch(() => 0);
  }
  return total;
}

export function fileFeed(givenPath: string, name?: string): Feed {
  const path = resolve(givenPath);
  return {
    path,
    name: name ?? (basename(path) || path),
    kind: 'files',
    size: () => bytesUnder(path),
    // A file that only grew, as a mail program's inbox does, was still read rightly.
    confirm(container) {
      const size = statSync(container.path, { throwIfNoEntry: false })?.size ?? Infinity;
      if (size >= container.size) return;
      throw new UserError(`${container.path}: It changed while it was being read. Scan it again.`);
    },
    async *containers() {
      const { findContainers } = await import('../../sources/index.ts');
      yield* findContainers(path);
    },
  };
}
