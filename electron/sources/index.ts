import { stat } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { UserError } from '../contracts/errors.ts';
import type { Container, Location } from '../contracts/source.ts';
import { failedContainer, fileContainer, ownBytes } from './container.ts';
import { openFile } from './input.ts';
import { mightHoldMail } from './names.ts';
import { failureAt } from './problems.ts';
import { findObstacle, readAt } from './read.ts';
import { walk, type Entry } from './walk.ts';

async function containerOf(entry: Entry): Promise<Container | undefined> {
  if ('error' in entry) return failedContainer(entry.path, entry.error);
  const { path, name, stats, indexed } = entry;
  if (mightHoldMail(name)) return fileContainer(path, name, stats);
  try {
    const obstacle = await findObstacle(openFile(path, name));
    if (!obstacle) return fileContainer(path, name, stats);
    return indexed && stats.size > 0 ? failedContainer(path, new UserError(obstacle)) : undefined;
  } catch (error) {
    return failedContainer(path, error);
  }
}

async function* findInFolder(folder: string): AsyncGenerator<Container> {
  let found = false;
  for await (const entry of walk(folder, `${basename(resolve(folder))}/`)) {
    const container = await containerOf(entry);
    if (!container) continue;
    found = true;
    yield container;
  }
  if (!found) throw new UserError('The folder holds no mail or text messages.');
}

/** The files that hold mail at a path: the file itself, or those anywhere in the folder. */
export async function* findContainers(path: string): AsyncGenerator<Container> {
  try {
    const stats = await stat(path);
    if (stats.isDirectory()) return yield* findInFolder(path);
    if (!stats.isFile()) throw new UserError('It is neither a file nor a folder.');
    const obstacle = await findObstacle(openFile(path, basename(path)));
    if (obstacle) throw new UserError(obstacle);
    yield fileContainer(path, basename(path), stats, true);
  } catch (error) {
    throw failureAt(path, error);
  }
}

/** Reads one message again. If its file has changed, the bytes may differ: check their hash. */
export async function readMessageAt({ path, pointer }: Location): Promise<Uint8Array> {
  try {
    const bytes = await readAt(openFile(path, path.replaceAll('\\', '/')), pointer);
    if (!bytes) throw new UserError('The file has changed since it was scanned.');
    return ownBytes(bytes);
  } catch (error) {
    throw failureAt(path, error);
  }
}
