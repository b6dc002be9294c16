import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, vi } from 'vitest';
import type { AccountSettings } from '../../../electron/contracts/api/accounts.ts';
import type { EngineEvent } from '../../../electron/contracts/api/index.ts';
import { openEngine } from '../../../electron/engine/index.ts';
import type { DovecotOptions } from '../../support/imap/dovecot-config.ts';
import { startDovecot, type Dovecot } from '../../support/imap/dovecot.ts';
import { startMeddlingProxy } from '../../support/imap/proxy.ts';

export const eventually = (check: () => unknown) => vi.waitFor(check, { timeout: 60_000 });

/** One server and one engine for a suite; each test's accounts are removed after it. */
export function useOffice(options: DovecotOptions = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'lurelight-accounts-'));
  const events: EngineEvent[] = [];
  const open = () => {
    const engine = openEngine({
      database: join(folder, 'mail.db'),
      workers: 1,
    });
    engine.onEvent((event) => events.push(event));
    return engine;
  };

  const office = {
    dovecot: undefined as unknown as Dovecot,
    engine: undefined as unknown as ReturnType<typeof open>,
    events,

    async restart() {
      await office.engine.close();
      office.engine = open();
    },

    /** Everything that the database has on disk. */
    onDisk: () =>
      readdirSync(folder)
        .map((name) => readFileSync(join(folder, name), 'latin1'))
        .join(),

    async rows() {
      const everything = {
        filter: {},
        sort: 'worst',
        grouped: false,
        offset: 0,
        limit: 1000,
      } as const;
      return (await office.engine.call('messages.list', everything)).rows;
    },

    async foldersOf(sha256: string) {
      const { locations } = await office.engine.call('messages.open', { sha256 });
      return locations.map((location) => location.folder);
    },

    /** A user behind a proxy, whose account is not saved yet. */
    async newUser() {
      const user = office.dovecot.addUser();
      const proxy = await startMeddlingProxy(office.dovecot);
      let id: number | null = null;
      onTestFinished(async () => {
        await office.engine.call('data.delete', {});
        await proxy.stop();
        events.length = 0;
      });

      const sync = () => office.engine.call('accounts.sync', { id: id! });
      const draft = (changes: Partial<AccountSettings> = {}) => ({
        id,
        settings: { ...user.settings, port: proxy.port, ...changes },
        credential: { password: user.password },
      });
      async function save(changes: Partial<AccountSettings> = {}) {
        id = (await office.engine.call('accounts.save', draft(changes))).id;
        const account = await sync();
        expect(account.problem).toBeNull();
        return account;
      }
      return { ...user, proxy, draft, save, sync };
    },
  };

  beforeAll(async () => {
    vi.stubEnv('LURELIGHT_KEY_STORE', 'memory');
    office.dovecot = await startDovecot(options);
    office.engine = open();
  });
  afterAll(async () => {
    await office.engine.close();
    await office.dovecot.stop();
    rmSync(folder, { recursive: true });
  });
  return office;
}
