import { hash } from 'node:crypto';
import { resolve } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { findingTexts, type Discrepancy, type Verification } from '../../contracts/api/cases.ts';
import { UserError } from '../../contracts/errors.ts';
import { embeddedMessages } from '../../store/cases/embedded.ts';
import { caseFiles, moveSource, type CaseFile } from '../../store/cases/files.ts';
import { addToLog } from '../../store/cases/log.ts';
import { readKept } from '../../store/kept.ts';
import { storedSources } from '../../store/sources.ts';
import type { Core } from '../core.ts';
import { hashFile, nameWithin, pathWithin, type Watcher } from './hashes.ts';

const progressIntervalMs = 200;
const discrepanciesLogged = 20;

function watch(core: Core, files: CaseFile[], signal: AbortSignal): Watcher {
  const total = files.reduce((sum, { bytes }) => sum + bytes, 1);
  let [done, due] = [0, 0];
  function onBytes(count: number): void {
    done += count;
    if (performance.now() < due) return;
    due = performance.now() + progressIntervalMs;
    core.emit({ type: 'case-progress', fraction: Math.min(1, done / total) });
  }
  return { signal, onBytes };
}

async function compare(
  path: string,
  { sha256 }: CaseFile,
  watcher: Watcher,
): Promise<Discrepancy['finding'] | null> {
  await nextTurn();
  try {
    return (await hashFile(path, watcher)).sha256 === sha256 ? null : 'changed';
  } catch (error) {
    watcher.signal.throwIfAborted();
    return /^ENO(?:ENT|TDIR)$/.test((error as NodeJS.ErrnoException).code ?? '')
      ? 'missing'
      : 'unreadable';
  }
}

async function* findAdded(
  folder: string,
  files: CaseFile[],
  signal: AbortSignal,
): AsyncGenerator<string> {
  const { findContainers } = await import('../../sources/index.ts');
  const known = new Set(files.map(({ name }) => name));
  try {
    for await (const { path, size } of findContainers(folder)) {
      signal.throwIfAborted();
      if (size > 0 && !known.has(nameWithin(folder, path))) yield path;
    }
  } catch {
    // The folder has gone, and each of its files is already reported.
    signal.throwIfAborted();
  }
}

function summarise({ matching, discrepancies }: Verification): string {
  if (discrepancies.length === 0) return `Verified: every hash matches (${matching} checked).`;
  const named = discrepancies
    .slice(0, discrepanciesLogged)
    .map(({ path, finding }) => `${path} ${findingTexts[finding]}.`);
  return `Verification failed: ${discrepancies.length} at odds, ${matching} matching. ${named.join(' ')}`;
}

/** Hashes every source file and embedded message again, and logs the outcome. */
export async function verifyCase(core: Core, signal: AbortSignal): Promise<Verification> {
  const { db } = core;
  const sources = storedSources(db).map((source) => ({
    ...source,
    files: caseFiles(db, source.id),
  }));
  const watcher = watch(
    core,
    sources.flatMap(({ files }) => files),
    signal,
  );
  const result: Verification = { matching: 0, discrepancies: [] };
  const note = (
    source: number | null,
    path: string,
    finding: Discrepancy['finding'] | null,
  ): void => {
    if (finding) result.discrepancies.push({ source, path, finding });
    else result.matching++;
  };
  for (const { id, path: root, files } of sources) {
    for (const file of files) {
      const path = pathWithin(root, file.name);
      note(id, path, await compare(path, file, watcher));
    }
    if (!files[0]?.name) continue;
    for await (const path of findAdded(root, files, signal)) note(id, path, 'added');
  }
  for (const { id, sha256 } of embeddedMessages(db)) {
    note(
      null,
      `Embedded message ${sha256}`,
      hash('sha256', readKept(db, id) ?? '') === sha256 ? null : 'changed',
    );
    await nextTurn();
    signal.throwIfAborted();
  }
  addToLog(db, 'verification', summarise(result));
  return result;
}

export async function relocateSource(
  core: Core,
  id: number,
  given: string,
  signal: AbortSignal,
): Promise<void> {
  const { db } = core;
  const root = resolve(given);
  const source = storedSources(db).find((stored) => stored.id === id);
  const files = caseFiles(db, id);
  if (!source || files.length === 0)
    throw new UserError(`The case has no files from a source ${id}.`);
  if (storedSources(db).some((other) => other.path === root && other.id !== id)) {
    throw new UserError(`${root} is already another source of this case.`);
  }
  const watcher = watch(core, files, signal);
  for (const file of files) {
    const path = pathWithin(root, file.name);
    const finding = await compare(path, file, watcher);
    if (finding)
      throw new UserError(`That is not the same source: ${path} ${findingTexts[finding]}.`);
  }
  db.transaction(() => {
    moveSource(db, id, root, (path) => pathWithin(root, nameWithin(source.path, path)));
    addToLog(db, 'source', `${source.path} now lies at ${root}, where every hash matches.`);
  });
}
