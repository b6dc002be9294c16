import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { explain } from '../../../electron/sources/imap/problems.ts';
import type { Session } from '../../../electron/sources/imap/session.ts';
import { freePort, startDovecot, type Dovecot } from '../../support/imap/dovecot.ts';
import { describeWithDovecot } from '../../support/imap/suite.ts';
import { newMailbox, sessionOf } from './harness.ts';

const signIn = (session: Session) => session.run((client) => client.authenticated);
const problem = (kind: string, words: string) => ({
  problem: { kind, message: expect.stringContaining(words) },
});

describeWithDovecot('connecting', () => {
  let dovecot: Dovecot;
  beforeAll(async () => void (dovecot = await startDovecot()));
  afterAll(() => dovecot.stop());

  it.each([
    ['', 'is self-signed'],
    ['AB:'.repeat(31) + 'AB', 'is not the pinned one'],
  ])('with the pin “%s”, shows the fingerprint and sends no password', async (pin, words) => {
    const { user, proxy } = await newMailbox(dovecot);
    const attempt = signIn(sessionOf(user, { pin }));

    await expect(attempt).rejects.toMatchObject(problem('certificate', words));
    await expect(attempt).rejects.toMatchObject({
      problem: { certificate: { fingerprint: dovecot.fingerprint, subject: 'mail.test' } },
    });
    expect(proxy.commands.join()).not.toMatch(/LOGIN|AUTHENTICATE/);
  });

  it('accepts a pin however it is written', async () => {
    const pin = dovecot.fingerprint.replaceAll(':', '').toLowerCase();
    expect(await signIn(sessionOf(dovecot.addUser(), { pin }))).toBeTruthy();
  });

  it('checks the certificate after STARTTLS too', async () => {
    const user = dovecot.addUser();
    const starttls = { port: dovecot.plainPort, security: 'starttls' } as const;
    expect(await signIn(sessionOf(user, starttls))).toBeTruthy();
    await expect(signIn(sessionOf(user, { ...starttls, pin: '' }))).rejects.toMatchObject(
      problem('certificate', 'is self-signed'),
    );
  });

  it('sends no password to a server that does not offer STARTTLS', async () => {
    let heard = '';
    const server = createServer((socket) => {
      socket.write('* OK [CAPABILITY IMAP4rev1 AUTH=PLAIN] Ready\r\n');
      socket.on('error', () => null);
      socket.on('data', (line) => {
        heard += line.toString();
        socket.write(`${line.toString().split(' ')[0]} OK Done\r\n`);
      });
    }).listen(0, '127.0.0.1');
    onTestFinished(() => void server.close());
    await once(server, 'listening');
    const { port } = server.address() as AddressInfo;

    await expect(
      signIn(sessionOf(dovecot.addUser(), { port, security: 'starttls' })),
    ).rejects.toMatchObject(problem('settings', 'the password was not sent'));
    expect(heard).not.toMatch(/LOGIN|AUTHENTICATE/);
  });

  it('tries a wrong password once, and says what to check', async () => {
    const { user, proxy } = await newMailbox(dovecot);
    await expect(signIn(sessionOf({ ...user, password: 'wrong' }))).rejects.toMatchObject(
      problem('sign-in', 'Check the user name and password'),
    );
    expect(proxy.commands.filter((command) => command.startsWith('AUTH'))).toHaveLength(1);
  });

  it('names a closed port, and a port without TLS', async () => {
    const user = dovecot.addUser();
    await expect(signIn(sessionOf(user, { port: await freePort() }))).rejects.toMatchObject(
      problem('passing', 'Check the port'),
    );
    await expect(signIn(sessionOf(user, { port: dovecot.plainPort }))).rejects.toMatchObject(
      problem('settings', 'Use its TLS port'),
    );
  });

  it('outlives an error between commands, and connects again', async () => {
    const session = sessionOf(dovecot.addUser());
    const first = await session.run((client) => client);
    first.emit('error', new Error('Socket timeout'));

    expect(await session.run((client) => client !== first && client.usable)).toBe(true);
  });
});

describe('advice', () => {
  const explained = (details: object, host: string) =>
    explain(Object.assign(new Error('Failed'), details), {
      name: '',
      address: '',
      user: 'ann',
      pin: '',
      oauth: null,
      folders: [],
      watch: false,
      host,
      port: 993,
      security: 'tls' as const,
    }).message;

  it('names an unknown host', () => {
    expect(explained({ code: 'ENOTFOUND' }, 'mial.example')).toBe(
      'The server mial.example was not found. Check its spelling and your connection.',
    );
  });

  it('fits the provider', () => {
    const refused = { authenticationFailed: true };
    expect(explained(refused, 'imap.gmail.com')).toContain('myaccount.google.com/apppasswords');
    expect(explained(refused, 'outlook.office365.com')).toContain('no longer accepts passwords');
  });
});
