import { errorMessage, UserError } from '../contracts/errors.ts';
import type { Input } from './input.ts';
import { isTable } from './names.ts';

const systemFailures: Record<string, string> = {
  ENOENT: 'No such file or folder.',
  ENOTDIR: 'No such file or folder.',
  EACCES: 'Permission to read it was denied.',
  EPERM: 'Permission to read it was denied; on macOS, Mail’s own folder needs Full Disk Access.',
  EBUSY: 'Another program has locked it; close that program and try again.',
  EIO: 'The disk could not read it.',
  ELOOP: 'It is a link that leads back to itself.',
  Z_BUF_ERROR: 'The compressed data ends early: the file is incomplete.',
  Z_DATA_ERROR: 'The compressed data is damaged.',
};

/** One sentence for whatever went wrong while reading. */
export function describeFailure(error: unknown): string {
  if (error instanceof UserError) return error.message;
  const code = (error as NodeJS.ErrnoException | undefined)?.code ?? '';
  const detail = errorMessage(error).split('\n', 1)[0]!.slice(0, 200);
  return systemFailures[code] ?? `It is damaged or incomplete (${detail}).`;
}

export function failureAt(path: string, error: unknown): UserError {
  return new UserError(`${path}: ${describeFailure(error)}`, { cause: error });
}

const otherArchives = /^(?:7z\xbc\xaf|Rar!|BZh|\xfd7zXZ|\x28\xb5\x2f\xfd)/;

export function whyUnrecognised({ head, name }: Input): string {
  if (head.length === 0) return 'The file is empty.';
  if (otherArchives.test(head.toString('latin1', 0, 8))) {
    return 'Only zip, tar and gzip archives can be opened; extract this one first.';
  }
  if (head.toString('latin1', 68, 72) === 'LURE')
    return 'It is a Lurelight case or database, not mail: open it as one.';
  if (isTable(name))
    return 'No column is named for the messages’ text: call it body, text or message.';
  return 'It is not mail or text messages in any format that Lurelight reads.';
}

export function summarise(problems: string[]): UserError {
  const shown = problems.slice(0, 5);
  const rest = problems.length - shown.length;
  return new UserError(
    shown.join(' ') + (rest > 0 ? ` There are ${rest} more such problems.` : ''),
  );
}
