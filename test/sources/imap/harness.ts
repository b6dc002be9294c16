import { onTestFinished } from 'vitest';
import type { AccountSettings } from '../../../electron/contracts/api/accounts.ts';
import { errorMessage } from '../../../electron/contracts/errors.ts';
import type { FoundMessage, Location } from '../../../electron/contracts/source.ts';
import type { Ledger } from '../../../electron/sources/imap/ledger.ts';
import { readPointer } from '../../../electron/sources/imap/pointer.ts';
import { Session } from '../../../electron/sources/imap/session.ts';
import { planSync, type SyncScope } from '../../../electron/sources/imap/sync.ts';
import { startDovecot, type Dovecot, type TestUser } from '../../support/imap/dovecot.ts';
import type { DovecotOptions } from '../../support/imap/dovecot-config.ts';
import { startMeddlingProxy } from '../../support/imap/proxy.ts';

export function sessionOf(user: TestUser, changes: Partial<AccountSettings> = {}) {
  const session = new Session({ ...user.settings, ...changes }, async () => ({
    pass: user.password,
  }));
  onTestFinished(() => session.close());
  return session;
}

export async function ownDovecot(options: DovecotOptions) {
  const dovecot = await startDovecot(options);
  onTestFinished(() => dovecot.stop());
  return dovecot;
}

/** A new user behind a proxy, with a ledger in memory. */
export async function newMailbox(dovecot: Dovecot) {
  const user = dovecot.addUser();
  const proxy = await startMeddlingProxy(dovecot);
  onTestFinished(() => proxy.stop());
  user.settings.port = proxy.port;

  const book = { stored: [] as FoundMessage[], copies: [] as Location[], bytes: 0 };
  const drop = (test: (location: Location) => boolean) => {
    book.stored = book.stored.filter(({ location }) => !test(location));
  };
  const ledger: Ledger = {
    stored: (path) =>
      book.stored
        .filter(({ location }) => location.path === path)
        .map(({ location }) => ({
          uid: location.index,
          pointer: location.pointer,
          current: true,
        })),
    forget: (path, uids) => drop((each) => each.path === path && uids.includes(each.index)),
    forgetAllBut: (paths) => drop((each) => !paths.includes(each.path)),
    holds: (id) =>
      book.stored.some(({ location }) => readPointer(location.pointer).serverId === id),
    addCopy: (location) => book.copies.push(location),
    bytesInLastDay: () => book.bytes,
    addBytes: (bytes) => (book.bytes += bytes),
  };

  async function sync(scope: SyncScope = {}, stopAfter = Infinity) {
    const session = sessionOf(user);
    const { containers, problems } = await planSync(session, ledger, scope);
    const found: FoundMessage[] = [];
    for (const container of containers) {
      try {
        for await (const message of container.messages(() => null)) {
          if (found.push(message) === stopAfter) break;
        }
      } catch (error) {
        problems.push(errorMessage(error));
      }
    }
    session.close();
    book.stored.push(...found);
    return { found, problems, uids: found.map(({ location }) => location.index) };
  }

  return { user, proxy, book, sync };
}

export function textOf(message: FoundMessage | undefined) {
  return message && 'bytes' in message ? Buffer.from(message.bytes).toString() : message?.problem;
}

export function countdown(from: number, to = 1) {
  return Array.from({ length: from - to + 1 }, (_, index) => from - index);
}
