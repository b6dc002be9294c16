import type { AccountSettings } from '../../contracts/api/accounts.ts';
import { UserError } from '../../contracts/errors.ts';

export type Mailbox = Pick<AccountSettings, 'user' | 'host' | 'port'>;

const defaultPort = 993;

export function accountUrl({ user, host, port }: Mailbox): string {
  const authority = host.includes(':') ? `[${host}]` : host;
  return `imaps://${encodeURIComponent(user)}@${authority}${port === defaultPort ? '' : `:${port}`}`;
}

export function folderUrl(mailbox: Mailbox, folder: string): string {
  return `${accountUrl(mailbox)}/${folder.replace(/[%?#]/g, encodeURIComponent)}`;
}

/** Not `URL`, which drops `..` levels and anything after a `#`: both occur in folder names. */
const urlPattern = /^imaps:\/\/([^/]+)@(\[[\da-f:.]+\]|[^/:@\s]+)(?::(\d{1,5}))?(?:\/(.*?)\/?)?$/is;

function decode(text: string): string {
  return text.replace(/(?:%[\da-f]{2})+/gi, (escapes) =>
    Buffer.from(escapes.replaceAll('%', ''), 'hex').toString(),
  );
}

/** Errors never repeat the URL, as a mistaken one may hold a password. */
export function parseImapUrl(url: string): Mailbox & { folder: string } {
  if (/^imap:/i.test(url)) {
    throw new UserError('Mail is only read over TLS. Use imaps:// in place of imap://.');
  }
  const [, user = '', host = '', digits, folder = ''] = urlPattern.exec(url) ?? [];
  const port = Number(digits ?? defaultPort);
  if (user.includes(':')) {
    throw new UserError(
      'Other users can see a password in a command. Take it out of the address and put it in LURELIGHT_PASSWORD.',
    );
  }
  if (!host || port < 1 || port > 65535) {
    throw new UserError('Write a server as imaps://user@host[:port][/folder].');
  }
  return {
    user: decode(user),
    host: host.replace(/^\[|\]$/g, '').toLowerCase(),
    port,
    folder: decode(folder),
  };
}
