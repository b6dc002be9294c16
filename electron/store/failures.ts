import { errorMessage, UserError } from '../contracts/errors.ts';

/** The database cannot be used, so a scan stops in place of blaming its source. */
export class StoreError extends UserError {}

const causes: [RegExp, (name: string, detail: string) => string][] = [
  [
    /^(SQLITE_FULL|ENOSPC|EDQUOT)/,
    (name) => `The disk that holds ${name} is full. Free some space and scan again to resume.`,
  ],
  [/^SQLITE_NOTADB/, (name) => `${name} is not a Lurelight database, or is damaged.`],
  [
    /^SQLITE_CORRUPT/,
    (name) => `${name} is damaged. Restore a copy of it, or move it away and scan again.`,
  ],
  [/^SQLITE_BUSY/, (name) => `${name} is locked by another program. Try again when it is done.`],
  [/^(SQLITE_READONLY|EROFS|EACCES|EPERM)/, (name) => `${name} cannot be written to.`],
  [
    /^SQLITE_IOERR/,
    (name, detail) => `${name} could not be read or written (${detail}). Is its disk full?`,
  ],
  [/^(SQLITE_CANTOPEN|E[A-Z]+$)/, (name, detail) => `${name} cannot be opened: ${detail}.`],
];

/** Turns a failure that the user can act on into a sentence, and leaves others as they are. */
export function explainFailure(error: unknown, path: string): unknown {
  const code = (error as NodeJS.ErrnoException | null)?.code ?? '';
  const describe = causes.find(([pattern]) => pattern.test(code))?.[1];
  if (!describe) return error;
  const name = path || 'the temporary database';
  return new StoreError(describe(name, errorMessage(error)), { cause: error });
}
