import { hash } from 'node:crypto';
import { warningsToEmbed, type Embeddable } from '../../store/cases/embedded.ts';
import { keepMessage } from '../../store/kept.ts';
import type { Core } from '../core.ts';
import { readBytes } from '../messages/stored.ts';

/** Past this many from one file, a single pass beats unpacking an archive again for each. */
const mostFetchedSingly = 10;

async function embedInOnePass(core: Core, path: string, wanted: Embeddable[]): Promise<void> {
  const { findContainers } = await import('../../sources/index.ts');
  const ids = new Map(wanted.map(({ sha256, id }) => [sha256, id]));
  for await (const container of findContainers(path)) {
    for await (const found of container.messages(() => {})) {
      if (core.closed || ids.size === 0) return;
      if ('problem' in found) continue;
      const sha256 = hash('sha256', found.bytes);
      if (ids.has(sha256)) keepMessage(core.db, ids.get(sha256)!, found.bytes);
      ids.delete(sha256);
    }
  }
}

/** Copies every warning into the case. One whose source has gone is left out, and shown as such. */
export async function embedWarnings(core: Core): Promise<void> {
  for (const [path, wanted] of Map.groupBy(warningsToEmbed(core.db), ({ path }) => path)) {
    if (wanted.length > mostFetchedSingly) await embedInOnePass(core, path, wanted).catch(() => {});
  }
  for (const { id, sha256 } of core.closed ? [] : warningsToEmbed(core.db)) {
    const bytes = await readBytes(core, sha256).catch(() => null);
    if (core.closed) return;
    if (bytes) keepMessage(core.db, id, bytes);
  }
}
