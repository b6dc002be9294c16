import * as v from 'valibot';
import { AccountError } from '../problems.ts';
import type { OAuthClient } from './services.ts';

export interface Tokens {
  accessToken: string;
  expiresAt: number;
  /** Absent when the last one stays good. */
  refreshToken: string | undefined;
}

const grantSchema = v.object({
  access_token: v.string(),
  expires_in: v.optional(v.pipe(v.unknown(), v.toNumber()), 0),
  refresh_token: v.optional(v.string()),
});
const refusalSchema = v.object({ error: v.string(), error_description: v.optional(v.string()) });

export function refusal(client: OAuthClient, reason: string): AccountError {
  const firstLine = reason.split(/\p{Cc}/u)[0]!.slice(0, 300);
  return new AccountError(
    'sign-in',
    `${client.title} refused the sign-in (${firstLine}). Check the client ID, then sign in again.`,
  );
}

export async function requestTokens(
  client: OAuthClient,
  grant: Record<string, string>,
): Promise<Tokens> {
  const body = new URLSearchParams({ ...grant, client_id: client.id });
  if (client.secret) body.set('client_secret', client.secret);
  const reply: unknown = await fetch(client.tokenUrl, {
    method: 'POST',
    body,
    redirect: 'error',
    signal: AbortSignal.timeout(30_000),
  })
    .then((response) =>
      response.status === 429 || response.status >= 500 ? null : response.json(),
    )
    .catch(() => null);

  if (v.is(refusalSchema, reply)) throw refusal(client, reply.error_description ?? reply.error);
  const granted = v.safeParse(grantSchema, reply);
  if (!granted.success) {
    throw new AccountError(
      'passing',
      `${client.title}’s sign-in service did not answer. Check your connection and try again.`,
    );
  }
  const { access_token, expires_in, refresh_token } = granted.output;
  return {
    accessToken: access_token,
    expiresAt: Date.now() + expires_in * 1000,
    refreshToken: refresh_token,
  };
}
