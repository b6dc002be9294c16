import { hash } from 'node:crypto';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

function describe(path: string): string[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return [`${path} ${stats?.size} ${stats?.mtimeMs}`];
  return readdirSync(path).flatMap((name) => describe(join(path, name)));
}

/** Changes when any file under these paths is added, edited or removed. */
export function stampOf(paths: string[]): string {
  return hash('sha256', paths.flatMap(describe).join('\n'));
}
