import { randomUUID } from 'node:crypto';
import { access, constants, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { UserError } from '../../contracts/errors.ts';

type Chunk = string | Uint8Array;
export type Content = Chunk | Iterable<Chunk> | AsyncIterable<Chunk>;

const causes: Record<string, string> = {
  ENOENT: 'its folder does not exist',
  ENOTDIR: 'its folder does not exist',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EACCES: 'permission was denied',
  EPERM: 'permission was denied, or another program has it open',
  EBUSY: 'another program has it open',
  EROFS: 'the disk is read-only',
  EEXIST: 'a file of that name is in the way',
  ENAMETOOLONG: 'its name is too long',
};

export function explainWriteFailure(error: unknown, path: string): unknown {
  const cause = causes[(error as NodeJS.ErrnoException).code ?? ''];
  return cause ? new UserError(`${path} could not be written: ${cause}.`) : error;
}

/** Returns the file that a write would replace or make, with links followed. */
export async function checkWritable(path: string): Promise<string> {
  const existing = await stat(path).catch(() => null);
  if (existing && !existing.isFile()) throw new UserError(`${path} is not an ordinary file.`);
  try {
    const target = existing ? await realpath(path) : path;
    if (existing) await access(target, constants.W_OK);
    await access(dirname(target), constants.W_OK);
    return target;
  } catch (error) {
    throw explainWriteFailure(error, path);
  }
}

/** Writes beside the target and then renames, so a failure leaves whatever was there before. */
export async function writeWhole(
  path: string,
  content: Content,
  { flush = true } = {},
): Promise<void> {
  const target = await checkWritable(path);
  const partial = join(dirname(target), `.lurelight-${randomUUID()}.partial`);
  try {
    await writeFile(partial, content, { flag: 'wx', mode: 0o600, flush });
    await rename(partial, target);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => {});
    throw explainWriteFailure(error, path);
  }
}
