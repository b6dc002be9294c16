import { hash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export interface AuthorisationServer {
  origin: string;
  introspectionUrl: string;
  /** The mailbox that tokens open: the signer's own, unless one is shared with them. */
  sharedMailbox: string | null;
  /** The user presses Cancel on the consent page. */
  denies: boolean;
  /** The query of each visit to the sign-in page. */
  visits: URLSearchParams[];
  /** Each works once, and maps to its mailbox. */
  refreshTokens: Map<string, string>;
  accessTokens: Map<string, string>;
  stop(): Promise<void>;
}

/** Stands in for Microsoft and Google: checks PKCE, rotates refresh tokens, and answers Dovecot. */
export async function startAuthorisationServer(): Promise<AuthorisationServer> {
  const codes = new Map<string, URLSearchParams>();
  const randomWord = (bytes: number): string => randomBytes(bytes).toString('hex');

  function authorise(query: URLSearchParams): string {
    mock.visits.push(query);
    const code = randomWord(8);
    codes.set(code, query);
    const outcome = mock.denies ? 'error=access_denied' : `code=${code}`;
    const target = query.get('redirect_uri')!.replace('localhost', '127.0.0.1');
    return `${target}/?${outcome}&state=${query.get('state')}`;
  }

  function mailboxGranted(form: URLSearchParams): string | undefined {
    if (form.get('grant_type') === 'refresh_token') {
      const mailbox = mock.refreshTokens.get(form.get('refresh_token')!);
      mock.refreshTokens.delete(form.get('refresh_token')!);
      return mailbox;
    }
    const visit = codes.get(form.get('code')!);
    const proven =
      visit?.get('code_challenge') === hash('sha256', form.get('code_verifier')!, 'base64url') &&
      ['client_id', 'redirect_uri'].every((name) => visit.get(name) === form.get(name));
    return proven ? (mock.sharedMailbox ?? visit.get('login_hint')!.split('@')[0]) : undefined;
  }

  function grant(form: URLSearchParams): object {
    const mailbox = mailboxGranted(form);
    if (!mailbox) return { error: 'invalid_grant', error_description: 'The grant has expired.' };
    // As long as Microsoft's.
    const [access_token, refresh_token] = [randomWord(16), randomWord(1500)];
    mock.accessTokens.set(access_token, mailbox);
    mock.refreshTokens.set(refresh_token, mailbox);
    return { access_token, refresh_token, expires_in: 3600, token_type: 'Bearer' };
  }

  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url!, mock.origin);
    if (/\/(?:authorize|auth)$/.test(pathname)) {
      response.writeHead(302, { location: authorise(searchParams) }).end();
      return;
    }
    const form = new URLSearchParams(await text(request));
    const mailbox = mock.accessTokens.get(form.get('token') ?? '');
    const reply = pathname === '/introspect' ? { active: String(!!mailbox), mailbox } : grant(form);
    response.writeHead('error' in reply ? 400 : 200, { 'content-type': 'application/json' });
    response.end(JSON.stringify(reply));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const mock: AuthorisationServer = {
    origin,
    introspectionUrl: `${origin}/introspect`,
    sharedMailbox: null,
    denies: false,
    visits: [],
    refreshTokens: new Map(),
    accessTokens: new Map(),
    async stop() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
  return mock;
}
