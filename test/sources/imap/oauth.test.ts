import { afterAll, beforeAll, beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import type { OAuthSettings } from '../../../electron/contracts/api/accounts.ts';
import { createLogin, holdInMemory } from '../../../electron/sources/imap/login.ts';
import { oauthClient } from '../../../electron/sources/imap/oauth/services.ts';
import { signIn } from '../../../electron/sources/imap/oauth/sign-in.ts';
import { Session } from '../../../electron/sources/imap/session.ts';
import {
  startAuthorisationServer,
  type AuthorisationServer,
} from '../../support/imap/authorisation-server.ts';
import { startDovecot, type Dovecot } from '../../support/imap/dovecot.ts';
import { describeWithDovecot } from '../../support/imap/suite.ts';

const microsoft: OAuthSettings = {
  service: 'microsoft',
  clientId: 'app',
  tenant: '',
  signInAs: '',
};
const never = new AbortController().signal;
const browser = (url: string) => void fetch(url);

describeWithDovecot('signing in with OAuth', () => {
  let service: AuthorisationServer;
  let dovecot: Dovecot;
  beforeAll(async () => {
    service = await startAuthorisationServer();
    dovecot = await startDovecot({ introspectionUrl: service.introspectionUrl });
    vi.stubEnv('LURELIGHT_OAUTH_ORIGIN', service.origin);
  });
  beforeEach(() => void Object.assign(service, { sharedMailbox: null, denies: false }));
  afterAll(() => Promise.all([service.stop(), dovecot.stop()]));

  async function signedIn(oauth: OAuthSettings, name?: string) {
    const settings = { ...dovecot.addUser(name).settings, oauth };
    const person = oauth.signInAs || settings.address;
    const refreshToken = await signIn(oauthClient(oauth, ''), person, browser, never);
    const login = createLogin(settings, holdInMemory({ refreshToken, clientSecret: '' }));
    return () => {
      const session = new Session(settings, login);
      onTestFinished(() => session.close());
      return session.run((client) => client.authenticated);
    };
  }

  it.each([
    ['microsoft', 'https://outlook.office.com/IMAP.AccessAsUser.All offline_access'],
    ['google', 'https://mail.google.com/'],
  ] as const)('signs in to %s with PKCE and XOAUTH2', async (name, scope) => {
    const connect = await signedIn({ ...microsoft, service: name }, name);

    expect(await connect()).toBe(true);
    expect(Object.fromEntries(service.visits.at(-1)!)).toMatchObject({
      scope,
      code_challenge_method: 'S256',
    });
  });

  it('pairs the signer’s token with a shared mailbox’s name', async () => {
    const oauth = { ...microsoft, signInAs: 'ann@office.example' };
    await expect((await signedIn(oauth, 'sales'))()).rejects.toThrow(
      'Check that ann@office.example has full access',
    );
    service.sharedMailbox = 'sales';
    expect(await (await signedIn(oauth, 'sales'))()).toBe(true);
  });

  it('shares one token among connections, and renews it when the server rejects it', async () => {
    const connect = await signedIn(microsoft);
    service.accessTokens.clear();
    await Promise.all([connect(), connect()]);
    expect(service.accessTokens.size).toBe(1);

    service.accessTokens.clear();
    expect(await connect()).toBeTruthy();
  });

  it('asks for a new sign-in once the grant is revoked', async () => {
    const connect = await signedIn(microsoft);
    service.refreshTokens.clear();
    await expect(connect()).rejects.toMatchObject({ problem: { kind: 'sign-in' } });
  });

  it('ignores an answer without the right state', async () => {
    const statuses: number[] = [];
    const strayTabFirst = async (url: string) => {
      const redirect = new URL(url).searchParams.get('redirect_uri')!;
      statuses.push((await fetch(`${redirect}/?code=stale&state=stale`)).status);
      await fetch(url);
    };
    const client = oauthClient({ ...microsoft, service: 'google' }, '');

    expect(await signIn(client, 'ann', (url) => void strayTabFirst(url), never)).toBeTruthy();
    expect(statuses).toEqual([404]);
  });

  it('reports a refusal, a sign-in given up, and a missing client ID', async () => {
    const client = oauthClient(microsoft, '');
    service.denies = true;
    await expect(signIn(client, 'ann', browser, never)).rejects.toThrow('access_denied');
    const stop = new AbortController();
    await expect(signIn(client, 'ann', () => stop.abort(), stop.signal)).rejects.toThrow(
      'not finished',
    );
    expect(() => oauthClient({ ...microsoft, clientId: '' }, '')).toThrow('needs a client ID');
  });
});
