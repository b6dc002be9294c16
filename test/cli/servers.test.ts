import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { openEngine } from '../../electron/engine/index.ts';
import { startAuthorisationServer } from '../support/imap/authorisation-server.ts';
import { freePort, startDovecot, type Dovecot, type TestUser } from '../support/imap/dovecot.ts';
import { describeWithKeyring, startKeyring } from '../support/imap/keyring.ts';
import { lure, note } from '../support/imap/mail.ts';
import { describeWithDovecot } from '../support/imap/suite.ts';

const program = join(import.meta.dirname, '../../dist/lurelight.js');

describeWithDovecot('lurelight scan on a server', () => {
  const home = mkdtempSync(join(tmpdir(), 'lurelight-servers-'));
  let service: Awaited<ReturnType<typeof startAuthorisationServer>>;
  let dovecot: Dovecot;
  beforeAll(async () => {
    service = await startAuthorisationServer();
    dovecot = await startDovecot({ prefix: 'INBOX.', introspectionUrl: service.introspectionUrl });
    vi.stubEnv('LURELIGHT_HOME', home);
    vi.stubEnv('LURELIGHT_KEY_STORE', 'memory');
    vi.stubEnv('LURELIGHT_OAUTH_ORIGIN', service.origin);
  });
  afterAll(async () => {
    await Promise.all([dovecot.stop(), service.stop()]);
    rmSync(home, { recursive: true });
  });

  function scan(args: string[], env: Record<string, string> = {}) {
    const command = [program, 'scan', '--format=jsonl', '--workers=1', ...args];
    return new Promise<{ code: unknown; rows: Record<string, unknown>[]; stderr: string }>((done) =>
      execFile(
        process.execPath,
        command,
        { env: { ...process.env, ...env } },
        (error, stdout, stderr) => {
          const rows = stdout
            .split('\n')
            .filter(Boolean)
            .map((line) => JSON.parse(line));
          done({ code: error?.code ?? 0, rows, stderr });
        },
      ),
    );
  }
  const urlOf = ({ name }: TestUser, port = dovecot.port) => `imaps://${name}@127.0.0.1:${port}`;
  const trusting = ({ password }: TestUser) => ({
    LURELIGHT_PASSWORD: password,
    NODE_EXTRA_CA_CERTS: dovecot.certificateFile,
  });

  it('scans a mailbox, then a folder of it from the database', async () => {
    const user = dovecot.addUser();
    user.mail.deliver('INBOX', [note(1), lure()]);
    user.mail.deliver('Work', [note(2)]);
    const database = join(home, 'audit.db');

    expect(
      await scan([urlOf(user), '--db', database, '--fail-on=phishing'], trusting(user)),
    ).toMatchObject({
      code: 1,
      rows: [
        { path: `${urlOf(user)}/INBOX`, index: 1, subject: 'Minutes 1' },
        { path: `${urlOf(user)}/INBOX`, index: 2, verdict: 'phishing' },
        { path: `${urlOf(user)}/INBOX.Work`, index: 1 },
      ],
    });
    expect(
      await scan([`${urlOf(user)}/Work`, '--db', database, '--fail-on=phishing'], trusting(user)),
    ).toMatchObject({
      code: 0,
      rows: [{ subject: 'Minutes 2' }],
      stderr: expect.stringContaining('(0 analysed)'),
    });
    expect(readFileSync(database, 'latin1')).not.toContain('-battery');
  });

  it('shows a self-signed certificate’s fingerprint, and takes it as a pin', async () => {
    const user = dovecot.addUser();
    const env = { LURELIGHT_PASSWORD: user.password };
    expect(await scan([urlOf(user)], env)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(`--pin ${dovecot.fingerprint}`),
    });
    expect((await scan([urlOf(user), '--pin', dovecot.fingerprint], env)).code).toBe(0);
  });

  it('refuses a trusted certificate that was made for another name', async () => {
    const user = dovecot.addUser();
    const { stderr } = await scan([urlOf(user).replace('127.0.0.1', 'localhost')], trusting(user));
    expect(stderr).toContain('was made for another server name');
  });

  it('goes on after a failing server or a missing folder, and exits with 2', async () => {
    const [user, other] = [dovecot.addUser(), dovecot.addUser()];
    user.mail.deliver('INBOX', [note(1)]);
    const urls = [urlOf(user, await freePort()), `${urlOf(other)}/Nope`, urlOf(user)];

    const { code, rows, stderr } = await scan(urls, trusting(user));

    expect([code, rows.length]).toEqual([2, 1]);
    expect(stderr).toMatch(/refused the connection[^]*no folder “Nope”/);
  });

  it('says what is missing', async () => {
    const url = urlOf(dovecot.addUser());
    expect((await scan([url], { LURELIGHT_PASSWORD: '' })).stderr).toContain('LURELIGHT_PASSWORD');
    expect((await scan(['--account', 'Nobody'])).stderr).toContain('no account “Nobody”');
  });

  describeWithKeyring('scanning saved accounts', () => {
    it('reaches the window’s secrets, audits from a date, and loses them on removal', async () => {
      const keyring = await startKeyring();
      onTestFinished(() => keyring.stop());
      for (const [name, value] of Object.entries(keyring.reach)) vi.stubEnv(name, value);
      const window = openEngine({
        database: join(home, 'lurelight.db'),
        workers: 1,
      });
      onTestFinished(() => window.close());
      window.onEvent((event) => event.type === 'sign-in' && void fetch(event.url));

      const [ann, sales] = [dovecot.addUser('ann'), dovecot.addUser('sales')];
      service.sharedMailbox = 'sales';
      const oauth = {
        service: 'microsoft',
        clientId: 'app',
        tenant: '',
        signInAs: 'ann@office.example',
      } as const;
      const ticket = await window.call('accounts.signIn', {
        oauth,
        clientSecret: '',
        address: oauth.signInAs,
      });
      for (const draft of [
        { settings: ann.settings, credential: { password: ann.password } },
        { settings: { ...sales.settings, oauth }, credential: { ticket } },
      ]) {
        const { id } = await window.call('accounts.save', { id: null, ...draft });
        expect(await window.call('accounts.sync', { id })).toMatchObject({
          problem: null,
          secretInMemory: false,
        });
      }
      ann.mail.deliver('INBOX', [note(1)], { arrived: new Date('2026-05-04') });
      ann.mail.deliver('INBOX', [note(2)], { arrived: new Date('2026-08-01') });
      sales.mail.deliver('INBOX', [note(3)], { arrived: new Date('2026-08-01') });
      const audit = ['--account=Ann', '--since=2026-07-01'];

      // Each run spends the refresh token, so the second proves that the new one was saved.
      for (const elsewhere of [[], ['--db', join(home, 'apart.db')]]) {
        expect(await scan([...audit, '--account=sales', ...elsewhere])).toMatchObject({
          code: 0,
          rows: [{ subject: 'Minutes 2' }, { subject: 'Minutes 3' }],
          stderr: expect.stringMatching(
            elsewhere.length > 0 ? /no key people/ : /^(?!.*key people)/s,
          ),
        });
      }
      const underCron = { DBUS_SESSION_BUS_ADDRESS: `unix:path=${home}/no-bus` };
      expect((await scan(audit, underCron)).stderr).toContain('not in this session’s key store');
      expect((await scan(audit, { ...underCron, LURELIGHT_PASSWORD: ann.password })).code).toBe(0);

      expect(keyring.items()).toBeGreaterThan(1);
      for (const { id } of await window.call('accounts.list', {})) {
        await window.call('accounts.remove', { id });
      }
      expect(keyring.items()).toBe(0);
    });
  });
});
