import { createHash, hash } from 'node:crypto';
import { createReadStream, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { CaseSource } from '../../contracts/api/cases.ts';
import { UserError } from '../../contracts/errors.ts';
import { caseFiles, type CaseFile } from '../../store/cases/files.ts';
import type { Database } from '../../store/database.ts';
import type { StoredSource } from '../../store/sources.ts';

const chunkBytes = 1024 * 1024;

export interface Watcher {
  signal: AbortSignal;
  onBytes?(count: number): void;
}

export async function hashFile(path: string, watcher: Watcher): Promise<Omit<CaseFile, 'name'>> {
  const stats = statSync(path);
  if (!stats.isFile()) throw new UserError(`${path} is not a file.`);
  const digest = createHash('sha256');
  // A stream costs more than the hashing of a small file.
  const chunks =
    stats.size < chunkBytes
      ? [readFileSync(path)]
      : createReadStream(path, { highWaterMark: chunkBytes });
  for await (const chunk of chunks as AsyncIterable<Buffer>) {
    watcher.signal.throwIfAborted();
    digest.update(chunk);
    watcher.onBytes?.(chunk.length);
  }
  return { bytes: stats.size, sha256: digest.digest('hex') };
}

/** The same on every system, so that a case can be handed from one to another. */
export function nameWithin(sourcePath: string, path: string): string {
  const rest = path.slice(sourcePath.length);
  return (sourcePath.startsWith('/') ? rest : rest.replaceAll('\\', '/')).replace(/^\//, '');
}

export function pathWithin(sourcePath: string, name: string): string {
  return name ? join(sourcePath, name) : sourcePath;
}

/** As `sha256sum` writes it, and checks it when run in the folder. */
function manifestOf(files: CaseFile[]): string {
  return files.map(({ name, sha256 }) => `${sha256}  ${name}\n`).join('');
}

export function describeSource(db: Database, { id, path, name }: StoredSource): CaseSource {
  const files = caseFiles(db, id);
  const isFolder = files.some((file) => file.name);
  const sha256 = isFolder ? hash('sha256', manifestOf(files)) : (files[0]?.sha256 ?? '');
  const bytes = files.reduce((sum, file) => sum + file.bytes, 0);
  return { id, path, name, sha256, isFolder, files: files.length, bytes };
}
