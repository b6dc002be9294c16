import type { OAuthSettings } from '../../../contracts/api/accounts.ts';
import { AccountError } from '../problems.ts';
import builtInClients from './clients.json' with { type: 'json' };

export interface OAuthClient {
  title: string;
  id: string;
  /** Google gives desktop apps one, though it cannot be kept secret. */
  secret: string;
  authorizeUrl: string;
  tokenUrl: string;
  /** The loopback name that the service lets a desktop app register. */
  redirectHost: string;
  authorizeParameters: Record<string, string>;
}

type Service = Omit<OAuthClient, 'id' | 'secret'>;

/** `LURELIGHT_OAUTH_ORIGIN` puts a server on this computer in the real one's place, for tests. */
function endpoint(origin: string, path: string): string {
  const standIn = process.env.LURELIGHT_OAUTH_ORIGIN ?? '';
  return (/^http:\/\/127\.0\.0\.1:\d+$/.test(standIn) ? standIn : origin) + path;
}

function microsoft(tenant: string): Service {
  const path = `/${encodeURIComponent(tenant || 'common')}/oauth2/v2.0`;
  return {
    title: 'Microsoft',
    authorizeUrl: endpoint('https://login.microsoftonline.com', `${path}/authorize`),
    tokenUrl: endpoint('https://login.microsoftonline.com', `${path}/token`),
    redirectHost: 'localhost',
    authorizeParameters: {
      scope: 'https://outlook.office.com/IMAP.AccessAsUser.All offline_access',
    },
  };
}

function google(): Service {
  return {
    title: 'Google',
    authorizeUrl: endpoint('https://accounts.google.com', '/o/oauth2/v2/auth'),
    tokenUrl: endpoint('https://oauth2.googleapis.com', '/token'),
    redirectHost: '127.0.0.1',
    authorizeParameters: {
      scope: 'https://mail.google.com/',
      access_type: 'offline',
      prompt: 'consent',
    },
  };
}

export function oauthClient(settings: OAuthSettings, clientSecret: string): OAuthClient {
  const service = settings.service === 'google' ? google() : microsoft(settings.tenant);
  const client = settings.clientId
    ? { id: settings.clientId, secret: clientSecret }
    : builtInClients[settings.service];
  if (!client.id) {
    throw new AccountError(
      'settings',
      `Signing in needs a client ID. Register an app with ${service.title} and enter its ID, or export the mailbox and open the file.`,
    );
  }
  return { ...service, ...client };
}
