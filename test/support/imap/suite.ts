import { describe, it } from 'vitest';
import { dovecotProgram } from './dovecot.ts';

/** A suite that needs a program: skipped, by name, where that is missing, but a failure in CI. */
export function describeWith(missing: string | false, name: string, suite: () => void): void {
  if (!missing) return void describe(name, suite);
  const notice = `Skipped “${name}”: it needs ${missing}.`;
  if (process.env.CI === 'true') {
    return it(name, () => {
      throw new Error(notice);
    });
  }
  process.stderr.write(`${notice}\n`);
  describe.skip(name, suite);
}

export function describeWithDovecot(name: string, suite: () => void): void {
  const remedy = 'Dovecot 2.3 (on Debian 12 or Ubuntu 24.04: apt install dovecot-imapd)';
  describeWith(!dovecotProgram && remedy, name, suite);
}
