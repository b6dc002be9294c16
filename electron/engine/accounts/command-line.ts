import { existsSync } from 'node:fs';
import type { AccountSettings } from '../../contracts/api/accounts.ts';
import { UserError } from '../../contracts/errors.ts';
import type { Login } from '../../sources/imap/connect.ts';
import { presetAt } from '../../sources/imap/presets.ts';
import { AccountError } from '../../sources/imap/problems.ts';
import { accountUrl, parseImapUrl } from '../../sources/imap/url.ts';
import { savedAccounts, type SavedAccount } from '../../store/accounts/saved.ts';
import { Database } from '../../store/database.ts';
import type { Core } from '../core.ts';
import { defaultDatabase } from '../paths.ts';
import { Credentials } from './credentials.ts';
import { AccountFeed } from './feed.ts';

export interface ServerRequest {
  urls: string[];
  /** Names or addresses of saved accounts. */
  accounts: string[];
  password: string | undefined;
  pin: string | undefined;
  since: number | undefined;
}

interface Target {
  settings: AccountSettings;
  login: Login;
  /** Empty for the account's chosen folders. */
  folder: string;
}

const starttlsPort = 143;

/** An audit may keep its results apart from the window's database, where its account is saved. */
function knownAccounts({ db }: Core): SavedAccount[] {
  const own = savedAccounts(db);
  if (db.path === defaultDatabase() || !existsSync(defaultDatabase())) return own;
  const windows = new Database(defaultDatabase());
  try {
    return [...own, ...savedAccounts(windows)];
  } finally {
    windows.close();
  }
}

function findAccount(known: SavedAccount[], name: string): SavedAccount {
  const wanted = name.trim().toLowerCase();
  const account =
    known.find(({ settings }) => settings.name.toLowerCase() === wanted) ??
    known.find(({ settings }) => settings.address === wanted);
  if (account) return account;
  const names = known.map(({ settings }) => `“${settings.name}”`).join(', ');
  const advice = names ? `Choose one of ${names}.` : 'Add it in the Lurelight window first.';
  throw new UserError(`There is no account “${name}”. ${advice}`);
}

/** `password` serves where the key store does not, as under cron. */
function savedTarget({ settings, secretKey }: SavedAccount, password: string | undefined): Target {
  const credentials = new Credentials();
  const saved = credentials.savedLogin(settings, secretKey);
  const login: Login = async (renew) => {
    if (await credentials.keyStore.read(secretKey)) return saved(renew);
    if (password && !settings.oauth) return { pass: password };
    const other = settings.oauth ? '' : ', or scan it alone with LURELIGHT_PASSWORD set';
    throw new AccountError(
      'sign-in',
      `The secret of “${settings.name}” is not in this session’s key store, or the store is locked. Run the command in your desktop session${other}.`,
    );
  };
  return { settings, login, folder: '' };
}

function urlTarget(core: Core, url: string, password: string | undefined): Target {
  const { folder, ...mailbox } = parseImapUrl(url);
  const { user, host, port } = mailbox;
  if (!password) throw new UserError(`Put the password of ${user} in LURELIGHT_PASSWORD.`);
  const saved = savedAccounts(core.db).find((account) => account.url === accountUrl(mailbox));
  const address = user.includes('@') ? user.toLowerCase() : '';
  const settings: AccountSettings = saved?.settings ?? {
    ...mailbox,
    name: address || `${user} on ${host}`,
    address,
    security: port === starttlsPort ? 'starttls' : (presetAt(host, port)?.security ?? 'tls'),
    pin: '',
    oauth: null,
    folders: [],
    watch: false,
  };
  return {
    settings: { ...settings, oauth: null },
    login: async () => ({ pass: password }),
    folder,
  };
}

/** One feed for each mailbox, however many of its folders were named. */
export function serverFeeds(core: Core, request: ServerRequest): AccountFeed[] {
  const { urls, accounts, password, since } = request;
  const known = accounts.length > 0 ? knownAccounts(core) : [];
  // With several servers, nothing says whose password it is.
  const solePassword = urls.length + accounts.length === 1 ? password : undefined;
  const targets = [
    ...accounts.map((name) => savedTarget(findAccount(known, name), solePassword)),
    ...urls.map((url) => urlTarget(core, url, password)),
  ];
  return [...Map.groupBy(targets, ({ settings }) => accountUrl(settings)).values()].map((group) => {
    const { settings, login } = group[0]!;
    const pin = request.pin ?? settings.pin;
    const folders = group.map(({ folder }) => folder);
    return new AccountFeed(core, { ...settings, pin }, login, { folders, since });
  });
}
