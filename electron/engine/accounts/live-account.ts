import type { Account, AccountProblem } from '../../contracts/api/accounts.ts';
import type { Login } from '../../sources/imap/connect.ts';
import { readPointer } from '../../sources/imap/pointer.ts';
import { problemOf } from '../../sources/imap/problems.ts';
import { day } from '../../sources/imap/provider-limits.ts';
import { Session } from '../../sources/imap/session.ts';
import { watchInbox } from '../../sources/imap/watch.ts';
import { latestMessageId, phishingAfter } from '../../store/accounts/locations.ts';
import { markSynced, type SavedAccount } from '../../store/accounts/saved.ts';
import type { Core } from '../core.ts';
import { AccountFeed } from './feed.ts';
import { keepWarnings } from './keep-warnings.ts';
import { MessageReader } from './reader.ts';

export const pollMs = 2 * 60_000;
export const firstTurnMs = 15_000;

interface Fetch {
  routine: boolean;
  since: number | undefined;
  /** Whether the user is told of the recent phishing that it finds. */
  news: boolean;
}

/** A saved account at work: syncing, watching and reading. Changing its settings makes a new one. */
export class LiveAccount {
  readonly saved: SavedAccount;
  readonly login: Login;
  readonly reader: MessageReader = new MessageReader(() => this.connect());
  readonly #core: Core;
  readonly #stopping = new AbortController();
  readonly #triedToKeep = new Set<string>();
  #problem: AccountProblem | null = null;
  #feed: AccountFeed | null = null;
  #lastSync: Promise<void> = Promise.resolve();
  #queued: { routine: boolean } | null = null;
  /** After the user cancels a sync, watching fetches only recent mail. */
  #backlogCancelled = false;
  #mailArrived = false;
  #watch: { session: Session; poll: NodeJS.Timeout; standing: boolean } | null = null;

  constructor(core: Core, saved: SavedAccount, login: Login) {
    this.#core = core;
    this.saved = saved;
    this.login = login;
  }

  describe(): Account {
    const { id, url, settings, syncedAt, secretInSystem } = this.saved;
    const state = this.#feed ? 'syncing' : this.#watch?.standing ? 'watching' : 'idle';
    const problem = this.#problem;
    return { id, url, settings, syncedAt, state, problem, secretInMemory: !secretInSystem };
  }

  get #needsUser(): boolean {
    return this.#problem !== null && this.#problem.kind !== 'passing';
  }

  connect(): Session {
    return new Session(this.saved.settings, this.login);
  }

  /** Never rejects. Requests that come during a sync are all served by the next. */
  sync({ routine }: { routine: boolean }): Promise<void> {
    if (this.#queued) this.#queued.routine &&= routine;
    else {
      const request = (this.#queued = { routine });
      this.#lastSync = this.#lastSync.then(async () => {
        this.#queued = null;
        if (this.#stopping.signal.aborted) return;
        await this.#syncOnce(request.routine).catch((error) => (this.#problem = problemOf(error)));
        this.#feed = null;
        this.#announce();
      });
    }
    return this.#lastSync;
  }

  /** A long sync pauses for mail that arrives meanwhile, and then goes on where it was. */
  async #syncOnce(routine: boolean): Promise<void> {
    const since = routine && this.#backlogCancelled ? Date.now() - day : undefined;
    this.#mailArrived = false;
    // Each turn is longer than the last, so that a busy inbox cannot keep the sync from ending.
    for (let turn = 1; ; turn++) {
      const pause = new AbortController();
      const timer = setInterval(() => this.#mailArrived && pause.abort(), turn * firstTurnMs);
      // What a first sync finds was there before, until a pause has fetched the recent mail.
      const news = routine || this.saved.syncedAt !== null || turn > 1;
      const paused = await this.#fetch({ routine, since, news }, pause.signal).finally(() =>
        clearInterval(timer),
      );
      if (!paused) return;
      this.#mailArrived = false;
      await this.#fetch({ routine: true, since: Date.now() - day, news: true });
      if (this.#stopping.signal.aborted || this.#needsUser) return;
    }
  }

  /** Returns whether `pause` cut it short. */
  async #fetch({ routine, since, news }: Fetch, pause?: AbortSignal): Promise<boolean> {
    const core = this.#core;
    const { id, settings } = this.saved;
    const stopping = this.#stopping.signal;
    const feed = (this.#feed = new AccountFeed(core, settings, this.login, { since, routine }));
    const latestBefore = latestMessageId(core.db);
    this.#announce();

    const signal = pause ? AbortSignal.any([stopping, pause]) : stopping;
    const { cancelled, sources } = await core.scanner.scan([feed], { signal, routine });
    if (stopping.aborted) return false;
    const paused = cancelled && signal.aborted;
    if (!routine) this.#backlogCancelled = cancelled && !paused;
    const sourceId = sources[0]?.id;
    if (sourceId === undefined || (cancelled && !paused)) return paused;
    if (news) this.#tellOfPhishing(sourceId, latestBefore);
    if (paused) return true;

    this.#problem = feed.problem;
    if (feed.problem) return false;
    if (since === undefined) {
      markSynced(core.db, id);
      this.saved.syncedAt = Date.now();
    }
    await keepWarnings(core, sourceId, this.#triedToKeep, stopping);
    return false;
  }

  #tellOfPhishing(sourceId: number, afterMessageId: number): void {
    const { settings, syncedAt } = this.saved;
    // Old mail from a backlog is no news. The margin allows for a server's wrong clock.
    const messages = phishingAfter(this.#core.db, sourceId, afterMessageId)
      .filter(({ pointer }) => readPointer(pointer).arrived > (syncedAt ?? Date.now()) - day)
      .map(({ sha256, from, subject }) => ({ sha256, from, subject }));
    if (messages.length === 0) return;
    this.#core.emit({ type: 'new-phishing', account: settings.name, messages });
  }

  /** Drops every connection first, as after sleep they seem open but are dead. */
  watch(): void {
    this.#stopWatching();
    this.#feed?.session.reconnect();
    this.reader.close();
    if (!this.saved.settings.watch || this.#stopping.signal.aborted) return;

    const check = (): void => {
      if (this.#needsUser) return;
      void this.sync({ routine: this.saved.syncedAt !== null || this.#backlogCancelled });
    };
    const poll = setInterval(check, pollMs);
    const watch = (this.#watch = { session: this.connect(), poll, standing: false as boolean });
    void watchInbox(watch.session, {
      onChange: check,
      onArrival: () => (this.#mailArrived = true),
      onProblem: (problem) => {
        watch.standing = problem === null;
        this.#problem = problem;
        this.#announce();
      },
    });
  }

  #stopWatching(): void {
    clearInterval(this.#watch?.poll);
    this.#watch?.session.close();
    this.#watch = null;
  }

  #announce(): void {
    this.#core.emit({ type: 'accounts' });
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    this.#stopWatching();
    this.reader.close();
    await this.#lastSync;
  }
}
