import * as v from 'valibot';
import type { Address } from '../message.ts';
import { integer as id, paging, sha256Schema } from './fields.ts';
import { filterSchema } from './messages.ts';

const line = v.pipe(v.string(), v.trim(), v.maxLength(500), v.regex(/^\P{Cc}*$/u));
const filledLine = v.pipe(line, v.nonEmpty());

const oauthSchema = v.strictObject({
  service: v.picklist(['microsoft', 'google']),
  /** Empty for the one built into this release. */
  clientId: line,
  /** Microsoft only; empty for an app that any organisation may use. */
  tenant: line,
  /** The person who signs in, when the account is a mailbox shared with them. */
  signInAs: line,
});
export type OAuthSettings = v.InferOutput<typeof oauthSchema>;

const accountSettingsSchema = v.strictObject({
  name: filledLine,
  address: v.pipe(line, v.toLowerCase()),
  host: v.pipe(filledLine, v.toLowerCase()),
  port: v.pipe(id, v.minValue(1), v.maxValue(65535)),
  security: v.picklist(['tls', 'starttls']),
  user: filledLine,
  /** The SHA-256 of the one certificate to accept; empty to verify it the usual way. */
  pin: line,
  oauth: v.nullable(oauthSchema),
  /** Departures from `MailFolder.byDefault`, so that folders made later are scanned too. */
  folders: v.array(v.strictObject({ path: v.string(), chosen: v.boolean() })),
  watch: v.boolean(),
});
export type AccountSettings = v.InferOutput<typeof accountSettingsSchema>;

const draft = {
  /** Null for a new account. */
  id: v.nullable(id),
  settings: accountSettingsSchema,
  /** The ticket is from `accounts.signIn`. Null keeps the saved secret. */
  credential: v.nullable(
    v.union([v.strictObject({ password: v.string() }), v.strictObject({ ticket: v.string() })]),
  ),
};

export const accountRequests = {
  'accounts.list': v.strictObject({}),
  'accounts.presets': v.strictObject({}),
  /** Resolves with a ticket once the user has signed in at the page of a `sign-in` event. */
  'accounts.signIn': v.strictObject({ oauth: oauthSchema, clientSecret: line, address: line }),
  'accounts.cancelSignIn': v.strictObject({}),
  'accounts.test': v.strictObject(draft),
  'accounts.save': v.strictObject(draft),
  /** Removes its secrets and its mail from this computer; the server is left alone. */
  'accounts.remove': v.strictObject({ id }),
  /** Resolves when the sync has ended; the account's `problem` tells of a failure. */
  'accounts.sync': v.strictObject({ id }),
  /** Starts watching, or starts afresh, as after the computer has slept. */
  'accounts.watch': v.strictObject({}),
  /** The accounts that hold the matching messages. */
  'quarantine.plan': v.strictObject({ filter: filterSchema }),
  /** Makes the folder if it is missing. */
  'quarantine.move': v.strictObject({
    account: id,
    sha256s: v.array(sha256Schema),
    folder: filledLine,
  }),
  'quarantine.undo': v.strictObject({ entries: v.array(id) }),
  'quarantine.log': v.strictObject(paging),
};

export interface AccountReplies {
  'accounts.list': Account[];
  'accounts.presets': Preset[];
  'accounts.signIn': string;
  'accounts.cancelSignIn': void;
  'accounts.test': { folders: MailFolder[]; problem: AccountProblem | null };
  'accounts.save': Account;
  'accounts.remove': void;
  'accounts.sync': Account;
  'accounts.watch': void;
  /** `quarantined` holds the log entries of those that can be moved back. */
  'quarantine.plan': { movable: QuarantinePlan[]; quarantined: number[] };
  'quarantine.move': QuarantineOutcome;
  'quarantine.undo': QuarantineOutcome;
  'quarantine.log': { total: number; entries: QuarantineEntry[] };
}

export type AccountEvent =
  /** An account, its state or the quarantine log has changed. */
  | { type: 'accounts' }
  /** A page for the system browser. */
  | { type: 'sign-in'; url: string }
  | { type: 'new-phishing'; account: string; messages: Arrival[] };

export interface Arrival {
  sha256: string;
  from: Address;
  subject: string;
}

export interface Account {
  id: number;
  settings: AccountSettings;
  /** `imaps://user@host`: the path of its source. */
  url: string;
  state: 'idle' | 'syncing' | 'watching';
  /** The system has no key store, so the secret is forgotten on quitting. */
  secretInMemory: boolean;
  syncedAt: number | null;
  problem: AccountProblem | null;
}

export interface AccountProblem {
  /** Only `passing` problems may go away with no help from the user. */
  kind: 'sign-in' | 'certificate' | 'settings' | 'passing';
  /** Names the cause and says what to do. */
  message: string;
  certificate?: Certificate;
}

export interface Certificate {
  /** SHA-256, as pairs of hex digits with colons. */
  fingerprint: string;
  subject: string;
  issuer: string;
  expires: number;
}

export type FolderRole = 'inbox' | 'sent' | 'drafts' | 'junk' | 'trash' | 'all' | 'flagged';

export interface MailFolder {
  path: string;
  /** The path, level by level. */
  levels: string[];
  role: FolderRole | null;
  /** In another user's or a public namespace. */
  shared: boolean;
  /** Null for a folder that only holds other folders. */
  messages: number | null;
  /** Scanned unless the user says otherwise. */
  byDefault: boolean;
}

export interface Preset {
  name: string;
  /** The mail domains that it serves. */
  domains: string[];
  host: string;
  port: number;
  security: AccountSettings['security'];
  /** Which password to use, and where to get it; null where passwords are not accepted. */
  passwordAdvice: string | null;
  oauth: { service: OAuthSettings['service']; builtIn: boolean } | null;
}

/** Names the messages, so that mail arriving while the user confirms is not moved with them. */
export interface QuarantinePlan {
  account: Account;
  sha256s: string[];
  lastFolder: string;
}

export interface QuarantineEntry {
  id: number;
  account: string;
  sha256: string;
  sender: string;
  subject: string;
  fromFolder: string;
  toFolder: string;
  movedAt: number;
  restoredAt: number | null;
}

export interface QuarantineOutcome {
  /** The log entries of the messages that moved. */
  entries: number[];
  /** Why others did not, one sentence each. */
  problems: string[];
}
