import { hash, randomBytes } from 'node:crypto';
import { on, once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { AccountError } from '../problems.ts';
import type { OAuthClient } from './services.ts';
import { refusal, requestTokens } from './tokens.ts';

const patience = 10 * 60_000;

function randomWord(): string {
  return randomBytes(32).toString('base64url');
}

/** Any program can call a loopback port, so only an answer that knows `state` counts. */
async function awaitRedirect(
  server: Server,
  state: string,
  signal: AbortSignal,
): Promise<URLSearchParams | null> {
  try {
    for await (const event of on(server, 'request', { signal })) {
      const [request, response] = event as [IncomingMessage, ServerResponse];
      const answer = new URLSearchParams(request.url?.replace(/^[^?]*/, ''));
      const ours = answer.get('state') === state;
      response.writeHead(ours ? 200 : 404, { 'content-type': 'text/plain', connection: 'close' });
      response.end(ours ? 'You can close this tab and go back to Lurelight.' : 'Not found.');
      if (ours) return answer;
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  }
  return null;
}

/** The authorisation code flow for native apps (RFC 8252) with PKCE. Returns a refresh token. */
export async function signIn(
  client: OAuthClient,
  address: string,
  openBrowser: (url: string) => void,
  signal: AbortSignal,
): Promise<string> {
  const server = createServer().listen(0, '127.0.0.1');
  try {
    await once(server, 'listening');
    const redirect_uri = `http://${client.redirectHost}:${(server.address() as AddressInfo).port}`;
    const [state, code_verifier] = [randomWord(), randomWord()];
    const query = new URLSearchParams({
      ...client.authorizeParameters,
      client_id: client.id,
      response_type: 'code',
      redirect_uri,
      login_hint: address,
      state,
      code_challenge: hash('sha256', code_verifier, 'base64url'),
      code_challenge_method: 'S256',
    });
    openBrowser(`${client.authorizeUrl}?${query.toString()}`);

    const deadline = AbortSignal.any([signal, AbortSignal.timeout(patience)]);
    const answer = await awaitRedirect(server, state, deadline);
    if (!answer) throw new AccountError('sign-in', 'The sign-in was not finished. Try again.');
    const code = answer.get('code');
    if (!code) throw refusal(client, answer.get('error_description') ?? answer.get('error') ?? '');

    const grant = { grant_type: 'authorization_code', code, redirect_uri, code_verifier };
    const { refreshToken } = await requestTokens(client, grant);
    if (!refreshToken) throw refusal(client, 'offline access was not granted');
    return refreshToken;
  } finally {
    server.close().unref();
  }
}
