import { randomUUID } from 'node:crypto';
import type { AccountSettings, MailFolder } from '../../contracts/api/accounts.ts';
import { UserError } from '../../contracts/errors.ts';
import { isChosen, listFolders } from '../../sources/imap/folders.ts';
import { createLogin } from '../../sources/imap/login.ts';
import { Session } from '../../sources/imap/session.ts';
import { accountUrl, folderUrl } from '../../sources/imap/url.ts';
import { deleteFoldersExcept } from '../../store/accounts/locations.ts';
import {
  deleteAccount,
  deleteDecisionsOfSource,
  saveAccount,
  savedAccounts,
} from '../../store/accounts/saved.ts';
import { storedSources, type StoredSource } from '../../store/sources.ts';
import type { Core } from '../core.ts';
import { removeSource } from '../scan/handlers.ts';
import { Credentials, type Credential } from './credentials.ts';
import { LiveAccount } from './live-account.ts';

export interface Draft {
  id: number | null;
  settings: AccountSettings;
  credential: Credential | null;
}

/** Every saved account of one database. */
export class Accounts {
  readonly credentials: Credentials = new Credentials();
  readonly #core: Core;
  #loaded: Map<number, LiveAccount> | undefined;
  #watching = false;

  constructor(core: Core) {
    this.#core = core;
  }

  get #live(): Map<number, LiveAccount> {
    if (this.#loaded) return this.#loaded;
    this.#loaded = new Map();
    for (const { id } of savedAccounts(this.#core.db)) this.#bringToLife(id);
    return this.#loaded;
  }

  #bringToLife(id: number): LiveAccount {
    const saved = savedAccounts(this.#core.db).find((each) => each.id === id)!;
    const login = this.credentials.savedLogin(saved.settings, saved.secretKey);
    const account = new LiveAccount(this.#core, saved, login);
    this.#live.set(id, account);
    return account;
  }

  all(): LiveAccount[] {
    return [...this.#live.values()];
  }

  get(id: number): LiveAccount {
    const account = this.#live.get(id);
    if (!account) throw new UserError('That account has been removed.');
    return account;
  }

  /** By its own URL or a folder's. */
  at(path: string): LiveAccount | undefined {
    return this.all().find(({ saved }) => `${path}/`.startsWith(`${saved.url}/`));
  }

  sourceAt(url: string): StoredSource | undefined {
    return storedSources(this.#core.db).find(({ path }) => path === url);
  }

  /** A saved secret goes to no other server or user than the one it was given for. */
  #sessionFor({ id, settings, credential }: Draft): Session {
    const url = accountUrl(settings);
    const twin = this.at(url)?.saved;
    if (twin && twin.id !== id) {
      throw new UserError(`This mailbox is already here, as “${twin.settings.name}”.`);
    }
    if (credential) {
      return new Session(settings, createLogin(settings, this.credentials.holderOf(credential)));
    }
    if (twin && JSON.stringify(twin.settings.oauth) === JSON.stringify(settings.oauth)) {
      return new Session(settings, this.get(twin.id).login);
    }
    throw new UserError(settings.oauth ? 'Sign in first.' : 'Enter the password.');
  }

  async listFolders(draft: Draft): Promise<MailFolder[]> {
    const session = this.#sessionFor(draft);
    return session.run(listFolders).finally(() => session.close());
  }

  /** Saves only what works, and starts its sync. */
  async save(draft: Draft): Promise<LiveAccount> {
    const { id, settings, credential } = draft;
    const name = settings.name.toLowerCase();
    if (
      this.all().some(({ saved }) => saved.id !== id && saved.settings.name.toLowerCase() === name)
    ) {
      throw new UserError(`Another account is named “${settings.name}”. Choose another name.`);
    }
    const chosen = (await this.listFolders(draft)).filter((folder) => isChosen(folder, settings));
    const previous = id === null ? undefined : this.get(id);
    await previous?.stop();

    const url = accountUrl(settings);
    const before = previous?.saved;
    const secretKey = before?.secretKey ?? randomUUID();
    const secret = credential && (await this.credentials.holderOf(credential).read());
    const secretInSystem = secret
      ? (await this.credentials.keyStore.write(secretKey, secret)) === 'system'
      : before!.secretInSystem;
    const syncedAt = before?.url === url ? before.syncedAt : null;
    const record = { id, url, settings, secretKey, secretInSystem, syncedAt };
    const account = this.#bringToLife(saveAccount(this.#core.db, record));

    const source = before && this.sourceAt(before.url);
    if (source && before.url !== url) await removeSource(this.#core, source);
    else if (
      source &&
      JSON.stringify(before.settings.folders) !== JSON.stringify(settings.folders)
    ) {
      const paths = chosen.map(({ path }) => folderUrl(settings, path));
      deleteFoldersExcept(this.#core.db, source.id, paths);
    }
    if (this.#watching) account.watch();
    void account.sync({ routine: false });
    return account;
  }

  watch(): void {
    this.#watching = true;
    for (const account of this.all()) account.watch();
  }

  async syncNow(account: LiveAccount): Promise<void> {
    await account.sync({ routine: false });
    const { state, problem } = account.describe();
    if (this.#watching && state === 'idle' && !problem) account.watch();
  }

  /** Deletes the account, its secret and the corrections of its mail; its source is the caller's to remove. */
  async forget(account: LiveAccount): Promise<void> {
    const { saved } = account;
    const inSystem = saved.secretInSystem;
    // The user is told once of a secret that could not be deleted, and may then go ahead anyway.
    saved.secretInSystem = false;
    await this.credentials.keyStore.delete(saved.secretKey, inSystem);
    await account.stop();
    // A token may have been renewed meanwhile.
    await this.credentials.keyStore.delete(saved.secretKey, false);
    this.#live.delete(saved.id);
    deleteAccount(this.#core.db, saved.id);
    const source = this.sourceAt(saved.url);
    if (source) deleteDecisionsOfSource(this.#core.db, source.id);
    // Unlearns them now, before the database is scrubbed.
    await this.#core.hooks.personalLayer?.();
    this.#core.emit({ type: 'accounts' });
  }

  async close(): Promise<void> {
    this.credentials.cancelSignIn();
    await Promise.all([...(this.#loaded?.values() ?? [])].map((account) => account.stop()));
  }
}
