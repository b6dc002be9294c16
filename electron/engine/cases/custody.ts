import { UserError } from '../../contracts/errors.ts';
import type { Container } from '../../contracts/source.ts';
import { consolidate, readBasis, readCase } from '../../store/cases/details.ts';
import { warningsToEmbed } from '../../store/cases/embedded.ts';
import { recordedHash, recordFile } from '../../store/cases/files.ts';
import { addToLog, logChangedVerdicts } from '../../store/cases/log.ts';
import { describeSources } from '../../store/accounting.ts';
import { keepMessage } from '../../store/kept.ts';
import { storedSources, type StoredSource } from '../../store/sources.ts';
import type { Core } from '../core.ts';
import { readOriginals } from '../messages/originals.ts';
import { describeSource, hashFile, nameWithin } from './hashes.ts';
import { appVersion, currentBasis, recordVersions } from './versions.ts';

/** What a case holds stands until it is re-analysed. */
export function applyPolicy({ db, policy }: Core): void {
  policy.isCase = policy.frozen = true;
  policy.verdictsFrozen = readBasis(db) !== currentBasis;
  policy.keepFlagged = readCase(db)!.embeds;
}

/** Copies every warning into the case. One whose source has gone is left out, and shown as such. */
async function embedWarnings(core: Core): Promise<void> {
  for await (const original of readOriginals(core, warningsToEmbed(core.db))) {
    if ('bytes' in original && !core.closed) keepMessage(core.db, original.id, original.bytes);
  }
}

/** Brings the log and the embedded mail up to date, after anything that can change a verdict. */
export async function catchUp(core: Core): Promise<void> {
  logChangedVerdicts(core.db);
  if (core.policy.keepFlagged) await embedWarnings(core);
  if (!core.closed) consolidate(core.db);
}

function identify(core: Core, source: StoredSource): string {
  const { sha256, isFolder } = describeSource(core.db, source);
  if (!sha256) return source.path;
  return `${source.path} (${isFolder ? 'its list of hashes has ' : ''}SHA-256 ${sha256})`;
}

/** A changed file is not read again, as its new content would replace the evidence. */
async function admit(
  { db }: Core,
  source: StoredSource,
  { path, size }: Container,
  signal: AbortSignal,
): Promise<void> {
  const name = nameWithin(source.path, path);
  const file = await hashFile(path, { signal }).catch((error: unknown) => {
    // What could not even be listed has no content, and its reader explains why.
    if (size > 0) throw error;
  });
  if (!file) return;
  const recorded = recordedHash(db, source.id, name);
  if (recorded === undefined) recordFile(db, source.id, { name, ...file });
  else if (recorded !== file.sha256) {
    throw new UserError(
      `${path} has changed since it joined the case, which keeps what it held then. To add the new content, scan a copy under another name.`,
    );
  }
}

/** Makes the engine keep a case's records, whichever way the case is used. */
export function takeCustody(core: Core): void {
  const { db, hooks } = core;
  applyPolicy(core);
  hooks.beforeScan.push(async () => {
    logChangedVerdicts(db);
    await recordVersions(core);
  });
  hooks.beforeReading.push(async (source, container, signal) => {
    if (source.kind === 'files') await admit(core, source, container, signal);
  });
  hooks.afterScan.push(async (ids) => {
    const counts = describeSources(db);
    for (const source of storedSources(db).filter(({ id }) => ids.includes(id))) {
      const { found, unreadable, complete, problems } = counts.find(({ id }) => id === source.id)!;
      const shortfall = complete
        ? ''
        : ` It was not read to its end. ${problems.slice(0, 5).join(' ')}`;
      const text = `Lurelight ${appVersion} scanned ${identify(core, source)}: ${found} found, ${unreadable} unreadable.${shortfall}`;
      addToLog(db, 'source', text.trim());
    }
    await catchUp(core);
  });
  hooks.beforeRemovingSource.push((source) =>
    addToLog(db, 'source', `Removed ${identify(core, source)}.`),
  );
  hooks.beforeErasing.unshift(() => {
    throw new UserError(
      'A case cannot be emptied. Close it, and delete its file or your own data.',
    );
  });
  hooks.beforeClosing.push(() => logChangedVerdicts(db));
  // A case from someone else must not be able to make this computer call a server.
  hooks.readers.unshift(({ path }) =>
    /^imaps?:/.test(path)
      ? Promise.reject(new UserError('This message is on a server, and not in the case.'))
      : undefined,
  );
}
