import type { TLSSocket } from 'node:tls';
import { ImapFlow, type AuthOptions, type ImapFlowError } from 'imapflow';
import type { AccountSettings, Certificate } from '../../contracts/api/accounts.ts';
import { limits } from '../../contracts/limits.ts';
import { AccountError } from './problems.ts';

/** Supplies the password or access token. `renew` asks for a token other than the last one. */
export type Login = (renew: boolean) => Promise<Pick<AuthOptions, 'pass' | 'accessToken'>>;

const seconds = 1000;
const longestLine = 64 * 1024 * 1024;

const certificateFaults: Record<string, string> = {
  DEPTH_ZERO_SELF_SIGNED_CERT: 'is self-signed',
  CERT_HAS_EXPIRED: 'has expired',
  CERT_NOT_YET_VALID: 'is not valid yet (check this computer’s clock)',
  ERR_TLS_CERT_ALTNAME_INVALID: 'was made for another server name',
};

function hexDigits(fingerprint: string): string {
  return fingerprint.replace(/[\s:]/g, '').toUpperCase();
}

function requireTrusted(socket: TLSSocket, { host, pin }: AccountSettings): void {
  const { fingerprint256, subject, issuer, valid_to } = socket.getPeerCertificate();
  if (pin ? hexDigits(pin) === hexDigits(fingerprint256) : socket.authorized) return;

  const fault = pin
    ? 'is not the pinned one'
    : (certificateFaults[String(socket.authorizationError)] ?? 'is from an unknown authority');
  const certificate: Certificate = {
    fingerprint: fingerprint256,
    subject: String(subject?.CN ?? ''),
    issuer: String(issuer?.O ?? issuer?.CN ?? ''),
    expires: Date.parse(valid_to),
  };
  throw new AccountError(
    'certificate',
    `The certificate of ${host} ${fault}, so nothing was sent to it. Pin it only if the server’s administrator confirms its fingerprint.`,
    certificate,
  );
}

/**
 * Node's TLS options cannot accept one certificate by fingerprint, so Node's finding is acted on
 * here. The client has no credentials until then: were this check ever skipped, sign-in would fail.
 */
class VerifiedClient extends ImapFlow {
  declare socket: TLSSocket;
  readonly #settings: AccountSettings;
  readonly #auth: AuthOptions;

  constructor(settings: AccountSettings, auth: AuthOptions) {
    super({
      host: settings.host,
      port: settings.port,
      secure: settings.security === 'tls',
      doSTARTTLS: settings.security === 'starttls',
      tls: { rejectUnauthorized: false },
      clientInfo: { name: 'Lurelight', version: false, vendor: false, 'support-url': false },
      logger: false,
      disableAutoIdle: true,
      disableAutoEnable: true,
      connectionTimeout: 20 * seconds,
      socketTimeout: 90 * seconds,
      // Far below RFC 2177's 29 minutes, as routers drop quiet connections sooner.
      maxIdleTime: 80 * seconds,
      maxLineLength: longestLine,
      maxLiteralSize: limits.messageBytes + 1,
      maxResponseSize: limits.messageBytes + longestLine,
    });
    this.#settings = settings;
    this.#auth = auth;
    // An unheard error would end the process. The command in flight fails too, and reports it.
    this.on('error', () => this.close());
  }

  /** imapflow calls this on every connection, encrypted already or not, just before it signs in. */
  override async upgradeToSTARTTLS(): Promise<boolean> {
    const encrypted = await super.upgradeToSTARTTLS();
    requireTrusted(this.socket, this.#settings);
    this.options.auth = this.#auth;
    return encrypted;
  }
}

async function signIn(
  settings: AccountSettings,
  secret: Awaited<ReturnType<Login>>,
  signal: AbortSignal,
): Promise<ImapFlow> {
  signal.throwIfAborted();
  const client = new VerifiedClient(settings, { user: settings.user, ...secret });
  const close = (): void => client.close();
  signal.addEventListener('abort', close);
  client.once('close', () => signal.removeEventListener('abort', close));
  try {
    await client.connect();
  } catch (error) {
    client.close();
    throw error;
  }
  // imapflow puts the personal prefix before every path that lacks it, shared ones too.
  client.namespace &&= { ...client.namespace, prefix: '' };
  return client;
}

/** The connection closes when the signal aborts. */
export async function connect(
  settings: AccountSettings,
  login: Login,
  signal: AbortSignal,
): Promise<ImapFlow> {
  try {
    return await signIn(settings, await login(false), signal);
  } catch (error) {
    if (!settings.oauth || !(error as ImapFlowError).authenticationFailed) throw error;
    return signIn(settings, await login(true), signal);
  }
}
