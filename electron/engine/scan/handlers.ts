import type { Handlers } from '../../contracts/api/door.ts';
import type { ScanReplies, scanRequests, ScanResult } from '../../contracts/api/scans.ts';
import { UserError } from '../../contracts/errors.ts';
import { describeSources } from '../../store/accounting.ts';
import { scrub } from '../../store/erase.ts';
import {
  deleteSource,
  setTrustedServer,
  storedSources,
  type StoredSource,
} from '../../store/sources.ts';
import type { Core } from '../core.ts';
import { sampleMailbox } from '../paths.ts';
import { fileFeed } from './feed.ts';

/** Reads stored files again; accounts have their own sync. */
export function rescan(core: Core, sources: StoredSource[]): Promise<ScanResult> {
  const files = sources.filter(({ kind }) => kind === 'files');
  return core.scanner.scan(files.map(({ path, name }) => fileFeed(path, name)));
}

export async function removeSource(core: Core, source: StoredSource): Promise<void> {
  for (const hook of core.hooks.beforeRemovingSource) await hook(source);
  await core.scanner.cancel(({ paths }) => paths.includes(source.path));
  // Other scans first claim the messages that they share with it.
  for (const intake of core.scanner.intakes) intake.flush();
  deleteSource(core.db, source.id);
  scrub(core.db);
  await core.judging.settleSoon();
  core.changed();
}

export function scanHandlers(core: Core): Handlers<typeof scanRequests, ScanReplies> {
  function sourceWith(id: number): StoredSource {
    const source = storedSources(core.db).find((stored) => stored.id === id);
    if (!source) throw new UserError('That source has been removed.');
    return source;
  }

  return {
    'scan.start': ({ paths }) => core.scanner.scan(paths.map((path) => fileFeed(path))),
    'scan.sample': () => core.scanner.scan([fileFeed(sampleMailbox, 'Sample mailbox')]),
    'scan.cancel': () => core.scanner.cancel(({ routine }) => !routine),
    async 'sources.list'() {
      await core.urgent;
      return describeSources(core.db);
    },
    'sources.rescan': ({ id }) =>
      rescan(core, id === undefined ? storedSources(core.db) : [sourceWith(id)]),
    'sources.remove': ({ id }) => removeSource(core, sourceWith(id)),
    async 'sources.trustServer'({ id, server }) {
      setTrustedServer(core.db, id, server.trim().toLowerCase());
      await rescan(core, [sourceWith(id)]);
    },
  };
}
