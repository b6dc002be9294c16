import type { AccountSettings } from '../../contracts/api/accounts.ts';
import type { Login } from './connect.ts';
import { oauthClient } from './oauth/services.ts';
import { requestTokens, type Tokens } from './oauth/tokens.ts';
import { AccountError } from './problems.ts';

export type Secret = { password: string } | { refreshToken: string; clientSecret: string };

export interface SecretHolder {
  read(): Promise<Secret | null>;
  write(secret: Secret): Promise<unknown>;
}

const expiryMargin = 60_000;

export function holdInMemory(secret: Secret): SecretHolder {
  let held = secret;
  return { read: async () => held, write: async (renewed) => (held = renewed) };
}

/** An account's connections share one login, so that they never race to spend a refresh token. */
export function createLogin({ name, oauth }: AccountSettings, holder: SecretHolder): Login {
  let tokens: Tokens | null = null;
  let turn: Promise<unknown> = Promise.resolve();

  const login: Login = async (renew) => {
    if (tokens && !renew && tokens.expiresAt - expiryMargin > Date.now()) {
      return { accessToken: tokens.accessToken };
    }
    const secret = await holder.read();
    if (!oauth && secret && 'password' in secret && secret.password) {
      return { pass: secret.password };
    }
    if (!oauth || !secret || 'password' in secret) {
      const remedy = oauth ? 'Sign in again' : 'Enter its password again';
      throw new AccountError(
        'sign-in',
        `The secret of “${name}” is not in this system’s key store, or the store is locked. ${remedy}.`,
      );
    }
    tokens = await requestTokens(oauthClient(oauth, secret.clientSecret), {
      grant_type: 'refresh_token',
      refresh_token: secret.refreshToken,
    });
    if (tokens.refreshToken) await holder.write({ ...secret, refreshToken: tokens.refreshToken });
    return { accessToken: tokens.accessToken };
  };

  return (renew) => {
    const result = turn.then(() => login(renew));
    turn = result.catch(() => null);
    return result;
  };
}
