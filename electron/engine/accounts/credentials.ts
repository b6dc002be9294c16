import { randomUUID } from 'node:crypto';
import type { AccountSettings, OAuthSettings } from '../../contracts/api/accounts.ts';
import { UserError } from '../../contracts/errors.ts';
import type { Login } from '../../sources/imap/connect.ts';
import { KeyStore } from '../../sources/imap/key-store.ts';
import { createLogin, holdInMemory, type SecretHolder } from '../../sources/imap/login.ts';
import { oauthClient } from '../../sources/imap/oauth/services.ts';

export type Credential = { password: string } | { ticket: string };

/** Secrets, saved or still being tried. The window only ever holds a ticket for a token. */
export class Credentials {
  readonly keyStore: KeyStore = new KeyStore();
  #signingIn: AbortController | undefined;
  #signedIn: { ticket: string; holder: SecretHolder } | undefined;

  savedLogin(settings: AccountSettings, key: string): Login {
    return createLogin(settings, {
      read: () => this.keyStore.read(key),
      write: (secret) => this.keyStore.write(key, secret),
    });
  }

  holderOf(credential: Credential): SecretHolder {
    if ('password' in credential) return holdInMemory(credential);
    if (credential.ticket === this.#signedIn?.ticket) return this.#signedIn.holder;
    throw new UserError('That sign-in has lapsed. Sign in again.');
  }

  async signIn(
    request: { oauth: OAuthSettings; clientSecret: string; address: string },
    openBrowser: (url: string) => void,
  ): Promise<string> {
    const { oauth, clientSecret, address } = request;
    this.cancelSignIn();
    const { signal } = (this.#signingIn = new AbortController());
    const { signIn } = await import('../../sources/imap/oauth/sign-in.ts');
    const refreshToken = await signIn(
      oauthClient(oauth, clientSecret),
      address,
      openBrowser,
      signal,
    );
    this.#signedIn = { ticket: randomUUID(), holder: holdInMemory({ refreshToken, clientSecret }) };
    return this.#signedIn.ticket;
  }

  cancelSignIn(): void {
    this.#signingIn?.abort();
    this.#signedIn = undefined;
  }
}
