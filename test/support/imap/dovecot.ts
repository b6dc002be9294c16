import { execFileSync, spawn } from 'node:child_process';
import { X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ImapFlow } from 'imapflow';
import type { AccountSettings } from '../../../electron/contracts/api/accounts.ts';
import { dovecotConfig, password, type DovecotOptions } from './dovecot-config.ts';
import { Maildir, makeOwnedFolder } from './maildir.ts';

export const dovecotProgram = ['/usr/sbin/dovecot', '/usr/local/sbin/dovecot'].find(
  (path) =>
    existsSync(path) && execFileSync(path, ['--version'], { encoding: 'utf8' }).startsWith('2.3'),
);

export interface TestUser {
  name: string;
  password: string;
  mail: Maildir;
  /** With the server's certificate pinned. */
  settings: AccountSettings;
  /** Acts as another mail app of the same user. */
  elsewhere<Result>(action: (client: ImapFlow) => Promise<Result>): Promise<Result>;
}

export interface Dovecot {
  port: number;
  /** Offers STARTTLS. */
  plainPort: number;
  tls: { cert: string; key: string };
  certificateFile: string;
  fingerprint: string;
  publicMail: Maildir;
  addUser(name?: string): TestUser;
  stop(): Promise<void>;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

function makeCertificate(root: string): Dovecot['tls'] {
  const request =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 30 -subj /CN=mail.test -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out certificate.pem';
  execFileSync('openssl', request.split(' '), { cwd: root, stdio: 'ignore' });
  const read = (name: string): string => readFileSync(join(root, name), 'utf8');
  return { cert: read('certificate.pem'), key: read('key.pem') };
}

/** Tries other ports if another program takes the chosen ones first. */
async function launch(
  root: string,
  options: DovecotOptions,
  attempts = 3,
): Promise<{ ports: { tls: number; plain: number }; end(): Promise<unknown> }> {
  const ports = { tls: await freePort(), plain: await freePort() };
  const [config, log] = [join(root, 'dovecot.conf'), join(root, 'log')];
  writeFileSync(config, dovecotConfig(root, ports, options));
  const child = spawn(dovecotProgram!, ['-F', '-c', config], {
    stdio: ['ignore', 'ignore', 'pipe'],
    detached: true,
  });
  let complaints = '';
  child.stderr.on('data', (chunk) => (complaints += chunk));
  const exited = once(child, 'exit');
  const kill = (): boolean => child.exitCode === null && process.kill(-child.pid!, 'SIGKILL');
  process.once('exit', kill);

  while (!(existsSync(log) && readFileSync(log, 'utf8').includes('starting up'))) {
    await sleep(20);
    if (child.exitCode === null) continue;
    if (attempts > 1) return launch(root, options, attempts - 1);
    throw new Error(`Dovecot did not start: ${complaints}`);
  }
  return {
    ports,
    end() {
      process.off('exit', kill);
      kill();
      return exited;
    },
  };
}

/** A real IMAP server on loopback, with TLS, other users' folders and public ones. */
export async function startDovecot(options: DovecotOptions = {}): Promise<Dovecot> {
  // Dovecot's own users must be able to enter it, and socket paths must be short.
  const root = mkdtempSync(join(existsSync('/tmp') ? '/tmp' : tmpdir(), 'lurelight-imap-'));
  chmodSync(root, 0o755);
  const mailRoot = join(root, 'mail');
  makeOwnedFolder(mailRoot);
  const tls = makeCertificate(root);
  const fingerprint = new X509Certificate(tls.cert).fingerprint256;
  writeFileSync(
    join(root, 'oauth.conf'),
    `introspection_url = ${options.introspectionUrl}\nintrospection_mode = post\nusername_attribute = mailbox\nactive_attribute = active\nactive_value = true\n`,
  );
  const server = await launch(root, options);
  const port = server.ports.tls;
  let users = 0;

  function addUser(name = `person${++users}`): TestUser {
    const settings: AccountSettings = {
      name,
      address: `${name}@office.example`,
      host: '127.0.0.1',
      port,
      security: 'tls',
      user: name,
      pin: fingerprint,
      oauth: null,
      folders: [],
      watch: false,
    };
    const elsewhere: TestUser['elsewhere'] = async (action) => {
      const auth = { user: name, pass: password };
      const host = settings.host;
      const client = new ImapFlow({
        host,
        port,
        secure: true,
        auth,
        tls: { ca: tls.cert },
        logger: false,
      });
      await client.connect();
      return action(client).finally(() => client.close());
    };
    return { name, password, mail: new Maildir(mailRoot, name), settings, elsewhere };
  }

  return {
    port,
    plainPort: server.ports.plain,
    tls,
    certificateFile: join(root, 'certificate.pem'),
    fingerprint,
    publicMail: new Maildir(mailRoot, 'public'),
    addUser,
    async stop() {
      await server.end();
      rmSync(root, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
