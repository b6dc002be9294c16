import type { Preset } from '../../contracts/api/accounts.ts';
import builtInClients from './oauth/clients.json' with { type: 'json' };

const implicitTls = { port: 993, security: 'tls', oauth: null } as const;

const microsoft = {
  ...implicitTls,
  host: 'outlook.office365.com',
  passwordAdvice: null,
  oauth: { service: 'microsoft', builtIn: builtInClients.microsoft.id !== '' },
} as const;

function withPassword(name: string, host: string, domains: string, advice: string): Preset {
  return { ...implicitTls, name, host, domains: domains.split(' '), passwordAdvice: advice };
}

export const presets: Preset[] = [
  {
    ...withPassword(
      'Gmail or Google Workspace',
      'imap.gmail.com',
      'gmail.com googlemail.com',
      'Use an app password, not your Google password. Turn on 2-Step Verification, then make one at myaccount.google.com/apppasswords.',
    ),
    oauth: { service: 'google', builtIn: builtInClients.google.id !== '' },
  },
  { ...microsoft, name: 'Microsoft 365', domains: [] },
  {
    ...microsoft,
    name: 'Outlook.com',
    domains:
      'outlook.com outlook.de outlook.es outlook.fr hotmail.com hotmail.co.uk hotmail.de hotmail.es hotmail.fr hotmail.it live.com live.co.uk live.fr msn.com'.split(
        ' ',
      ),
  },
  withPassword(
    'Yahoo Mail',
    'imap.mail.yahoo.com',
    'yahoo.com yahoo.ca yahoo.co.uk yahoo.de yahoo.es yahoo.fr yahoo.it ymail.com rocketmail.com',
    'Use an app password, not your Yahoo password. Make one under Account security.',
  ),
  withPassword(
    'AOL Mail',
    'imap.aol.com',
    'aol.com aim.com',
    'Use an app password, not your AOL password. Make one under Account security.',
  ),
  withPassword(
    'iCloud Mail',
    'imap.mail.me.com',
    'icloud.com me.com mac.com',
    'Use an app-specific password. Make one at account.apple.com, under Sign-In and Security.',
  ),
  withPassword(
    'Fastmail',
    'imap.fastmail.com',
    'fastmail.com fastmail.fm',
    'Use an app password with IMAP access. Make one in Settings, under Privacy & Security.',
  ),
  withPassword(
    'GMX',
    'imap.gmx.net',
    'gmx.net gmx.de gmx.at gmx.ch',
    'Turn on IMAP in the GMX settings first. With two-factor sign-in, use an app password.',
  ),
  withPassword(
    'WEB.DE',
    'imap.web.de',
    'web.de',
    'Turn on IMAP in the WEB.DE settings first. With two-factor sign-in, use an app password.',
  ),
  withPassword(
    'Zoho Mail',
    'imap.zoho.com',
    'zoho.com zohomail.com',
    'Turn on IMAP in the Zoho Mail settings first. With two-factor sign-in, use an app password.',
  ),
  {
    ...withPassword(
      'Proton Mail Bridge',
      '127.0.0.1',
      'proton.me protonmail.com protonmail.ch pm.me',
      'Start Proton Mail Bridge and use the password that it shows, not your Proton password. Its certificate is self-signed, so you will be asked to pin it.',
    ),
    port: 1143,
    security: 'starttls',
  },
];

export function presetAt(host: string, port: number): Preset | undefined {
  return presets.find((preset) => preset.host === host && preset.port === port);
}
