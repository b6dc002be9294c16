import { createReadStream, statSync, type BigIntStats } from 'node:fs';
import { text } from 'node:stream/consumers';
import { UserError } from '../../contracts/errors.ts';
import { containerPaths } from '../../store/containers.ts';
import type { Core } from '../core.ts';
import { checkWritable } from './write-whole.ts';

function identify(path: string): BigIntStats | undefined {
  try {
    return statSync(path, { bigint: true });
  } catch {
    return undefined;
  }
}

async function isDatabase(path: string): Promise<boolean> {
  const signature = 'SQLite format 3\0';
  return (await text(createReadStream(path, { end: signature.length - 1 }))) === signature;
}

/** Compares files rather than names, so that no link or change of case gets past. */
export async function checkTarget({ db }: Core, out: string, holdsMail: boolean): Promise<void> {
  await checkWritable(out);
  const target = identify(out);
  if (!target) return;
  const isTarget = (path: string): boolean => {
    const file = identify(path);
    return file?.ino === target.ino && file.dev === target.dev;
  };
  const refusal = (what: string): UserError =>
    new UserError(`${out} is ${what}, and was left as it is. Choose another name.`);
  if (['', '-wal', '-shm'].some((suffix) => isTarget(db.path + suffix)))
    throw refusal('the database');
  if (await isDatabase(out)) throw refusal('a database');
  if (containerPaths(db).some(isTarget)) throw refusal('one of the scanned sources');
  // It could be the only copy of a mailbox that was never scanned.
  if (holdsMail && target.size > 0n) throw refusal('already there and may hold mail');
}
