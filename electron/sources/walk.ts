import { statSync, type Stats } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { isCompanion } from './names.ts';

export type Entry = { path: string; name: string } & (
  | { stats: Stats; /** A mail program keeps an index of it. */ indexed: boolean }
  | { error: unknown }
);

/** Folders that hold parts of the mail beside them, or mail that is still being delivered. */
function isStorage(name: string, siblings: Set<string>): boolean {
  if (name === 'tmp') return siblings.has('cur') || siblings.has('new');
  return name === 'Attachments' && siblings.has('Messages');
}

function isPassedOver(name: string, siblings: Set<string>): boolean {
  // Closing a handle on a database drops this process's locks on it, and ours may lie in the tree.
  const database = name.replace(/-(?:wal|shm)$/, '');
  const isOpenDatabase = siblings.has(database) && siblings.has(`${database}-wal`);
  // Thunderbird's `lock` is a link to nowhere, by design.
  return isOpenDatabase || isCompanion(name) || (name === 'lock' && siblings.has('prefs.js'));
}

/** Every file in a tree, in a fixed order. Links are followed, and no folder is entered twice. */
export async function* walk(
  folder: string,
  prefix = '',
  entered = new Set<string>(),
): AsyncGenerator<Entry> {
  let children: Set<string>;
  try {
    const { dev, ino } = statSync(folder, { bigint: true });
    if (ino !== 0n && entered.has(`${dev}:${ino}`)) return;
    entered.add(`${dev}:${ino}`);
    children = new Set((await readdir(folder)).sort());
  } catch (error) {
    yield { path: folder, name: prefix, error };
    return;
  }
  for (const child of children) {
    const path = join(folder, child);
    const name = prefix + child;
    if (isPassedOver(child, children)) continue;
    let stats: Stats;
    try {
      stats = statSync(path);
    } catch (error) {
      yield { path, name, error };
      continue;
    }
    if (stats.isFile()) yield { path, name, stats, indexed: children.has(`${child}.msf`) };
    else if (stats.isDirectory() && !isStorage(child, children)) {
      yield* walk(path, `${name}/`, entered);
    }
  }
}
