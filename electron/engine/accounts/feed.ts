import type { AccountProblem, AccountSettings } from '../../contracts/api/accounts.ts';
import { UserError } from '../../contracts/errors.ts';
import type { Container, Location } from '../../contracts/source.ts';
import type { Login } from '../../sources/imap/connect.ts';
import { readPointer } from '../../sources/imap/pointer.ts';
import { problemOf } from '../../sources/imap/problems.ts';
import { Session } from '../../sources/imap/session.ts';
import { planSync, type SyncScope } from '../../sources/imap/sync.ts';
import { accountUrl } from '../../sources/imap/url.ts';
import { analysisVersions } from '../analysis/versions.ts';
import type { Core } from '../core.ts';
import type { Feed } from '../scan/feed.ts';
import { StoredLedger } from './ledger.ts';

/** One sync of one account, in the form that the scanner reads. */
export class AccountFeed implements Feed {
  readonly kind = 'account';
  readonly path: string;
  readonly name: string;
  readonly ownAddress: string;
  readonly session: Session;
  /** Why the server could not be reached or its folders listed. */
  problem: AccountProblem | null = null;
  readonly #core: Core;
  readonly #scope: SyncScope & { routine?: boolean };
  readonly #planned = Promise.withResolvers<Container[]>();
  #folders = new Set<string>();
  #ledger: StoredLedger | undefined;

  constructor(
    core: Core,
    settings: AccountSettings,
    login: Login,
    scope: SyncScope & { routine?: boolean },
  ) {
    this.path = accountUrl(settings);
    this.name = settings.name;
    this.ownAddress = settings.address;
    this.session = new Session(settings, login);
    this.#core = core;
    this.#scope = scope;
  }

  async *containers(sourceId: number, signal: AbortSignal): AsyncGenerator<Container> {
    const { db } = this.#core;
    signal.addEventListener('abort', () => this.session.close());
    try {
      const { mail: version } = await analysisVersions(this.#core.models());
      const routine = this.#scope.routine ?? false;
      this.#ledger = new StoredLedger(db, { sourceId, url: this.path, version, routine });
      const { containers, problems } = await planSync(
        this.session,
        this.#ledger,
        this.#scope,
      ).catch((error: unknown) => {
        if (!signal.aborted) this.problem = problemOf(error);
        throw error;
      });
      this.#planned.resolve(containers);
      this.#folders = new Set(containers.map(({ path }) => path));
      for (const container of containers) {
        yield container;
        // Every other folder would wait as long, to fail in the same way.
        if (this.session.lost) return;
      }
      if (problems.length > 0) throw new UserError(problems.join(' '));
    } finally {
      this.#planned.resolve([]);
      this.session.close();
    }
  }

  async size(): Promise<number> {
    return (await this.#planned.promise).reduce((sum, { size }) => sum + size, 0);
  }

  written(): void {
    this.#ledger?.saveCopies();
  }

  /** The database may hold more of the account than this sync was asked about. */
  covers({ path, pointer }: Location): boolean {
    const { since = -Infinity } = this.#scope;
    return this.#folders.has(path) && readPointer(pointer).arrived >= since;
  }
}
