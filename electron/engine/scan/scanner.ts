import type { ScanResult } from '../../contracts/api/scans.ts';
import { countSourceVerdicts, describeSources } from '../../store/accounting.ts';
import { deleteUnplacedMessages } from '../../store/analyses.ts';
import { deleteContainersExcept } from '../../store/containers.ts';
import { settleKept } from '../../store/kept.ts';
import { beginSource, deleteSource, endSource, hasContainers } from '../../store/sources.ts';
import { analysisVersions } from '../analysis/versions.ts';
import type { Core } from '../core.ts';
import type { Feed } from './feed.ts';
import { Intake } from './intake.ts';
import { Progress } from './progress.ts';
import { readFeed, type FeedReport } from './read-feed.ts';

export interface ScanOptions {
  /** Cancels the scan. */
  signal?: AbortSignal;
  /**
   * A routine check for new mail. It shows no progress, the user's Cancel leaves it running, and it
   * resolves once its own messages are final, while older ones are judged in the background.
   */
  routine?: boolean;
}

interface Run {
  paths: string[];
  routine: boolean;
  halt: AbortController;
  ended: Promise<unknown>;
}

const progressIntervalMs = 200;
const restAfterMs = 30_000;
const cancellation = Symbol('cancelled');

/** Runs scans. Those of different sources overlap, and share the workers. */
export class Scanner {
  readonly #core: Core;
  readonly #runs = new Set<Run>();
  #reading = 0;
  #restDue: NodeJS.Timeout | undefined;

  constructor(core: Core) {
    this.#core = core;
  }

  get busy(): boolean {
    return [...this.#runs].some((run) => !run.routine);
  }

  /** Resolves when the rows are final. A source's failure is in the result; others reject. */
  scan(given: Feed[], { signal, routine = false }: ScanOptions = {}): Promise<ScanResult> {
    const feeds = [...new Map(given.map((feed) => [feed.path, feed])).values()];
    const paths = feeds.map((feed) => feed.path);
    const earlier = [...this.#runs].filter((run) => run.paths.some((path) => paths.includes(path)));
    const halt = new AbortController();
    const cancel = (): void => halt.abort(cancellation);
    if (signal?.aborted || this.#core.closed) cancel();
    signal?.addEventListener('abort', cancel);

    const progress = new Progress(feeds);
    const ticker = routine ? undefined : this.#showProgress(progress);
    const result = Promise.all(earlier.map((run) => run.ended))
      .then(() => this.#run(feeds, progress, halt, routine))
      .finally(() => {
        signal?.removeEventListener('abort', cancel);
        clearInterval(ticker);
        this.#runs.delete(run);
        this.#afterRun(routine);
      });
    const run = { paths, routine, halt, ended: result.catch(() => {}) };
    this.#runs.add(run);
    return result;
  }

  /** Resolves when the chosen scans have ended. What they had finished stays stored. */
  async cancel(chosen: (run: Pick<Run, 'paths' | 'routine'>) => boolean): Promise<void> {
    const runs = [...this.#runs].filter(chosen);
    for (const run of runs) run.halt.abort(cancellation);
    await Promise.all(runs.map((run) => run.ended));
  }

  cancelAll(): Promise<void> {
    return this.cancel(() => true);
  }

  /** Forgets messages that have no location left, unless a scan may be about to give them one. */
  sweep(): void {
    if (this.#reading === 0) deleteUnplacedMessages(this.#core.db);
  }

  #showProgress(progress: Progress): NodeJS.Timeout | undefined {
    if (this.#core.listeners.size === 0) return undefined;
    const show = (): void => this.#core.emit({ type: 'progress', progress: progress.snapshot() });
    show();
    return setInterval(show, progressIntervalMs);
  }

  #afterRun(routine: boolean): void {
    const core = this.#core;
    if (!routine && !this.busy) core.emit({ type: 'progress', progress: null });
    if (core.closed) return;
    core.changed();
    core.indexer.wake();
    clearTimeout(this.#restDue);
    this.#restDue = setTimeout(() => void core.pool.rest(), restAfterMs).unref();
  }

  async #run(
    feeds: Feed[],
    progress: Progress,
    halt: AbortController,
    routine: boolean,
  ): Promise<ScanResult> {
    const core = this.#core;
    const revision = core.db.revision();
    const reports = await this.#read(feeds, progress, halt);
    // What is stored of files that have gone is no result of this scan.
    const present = reports.filter(
      (r) => r.source.kind !== 'files' || r.listed || halt.signal.aborted,
    );
    const ids = present.map(({ source }) => source.id);
    if (!core.closed) {
      if (core.db.revision() !== revision) this.sweep();
      await (routine || halt.signal.aborted
        ? core.judging.settleProvisional()
        : core.judging.settle());
    }
    if (!core.closed) {
      settleKept(core.db);
      if (core.options.background && (routine || halt.signal.aborted)) core.judging.catchUp();
      for (const hook of core.hooks.afterScan) await hook(ids);
    }
    const sources = describeSources(core.db);
    return {
      cancelled: halt.signal.aborted,
      sources: ids.flatMap((id) => sources.find((source) => source.id === id) ?? []),
      problems: reports.flatMap((report) => report.problems),
      verdicts: countSourceVerdicts(core.db, ids),
      analysed: progress.analysed,
      seconds: progress.seconds,
    };
  }

  async #read(feeds: Feed[], progress: Progress, halt: AbortController): Promise<FeedReport[]> {
    const core = this.#core;
    for (const hook of core.hooks.beforeScan) await hook();
    const models = core.models();
    const { sensitivity } = core.settings();
    const plan = { models, sensitivity, versions: await analysisVersions(models) };
    const intake = new Intake(core, plan, progress, halt);
    const scan = { core, plan, intake, progress, signal: halt.signal };
    const reports: FeedReport[] = [];
    this.#reading++;
    try {
      for (const feed of feeds) {
        if (halt.signal.aborted) break;
        reports.push(await readFeed(scan, feed, beginSource(core.db, feed)));
      }
    } catch (error) {
      halt.abort(error);
    }
    await intake.finish();
    this.#reading--;
    for (const feed of feeds) feed.written?.();
    if (halt.signal.aborted && halt.signal.reason !== cancellation) throw halt.signal.reason;
    core.db.transaction(() => {
      for (const report of reports) this.#conclude(report, intake, halt.signal.aborted);
    });
    return reports;
  }

  #conclude(report: FeedReport, intake: Intake, cancelled: boolean): void {
    const { db, policy } = this.#core;
    const { source, problems, listed, unchanged, unopened } = report;
    const whole = listed && !cancelled && problems.length === 0;
    if (source.kind === 'files' && !whole && !hasContainers(db, source.id)) {
      return deleteSource(db, source.id);
    }
    if (listed && !cancelled && source.kind === 'files' && !policy.isCase) {
      deleteContainersExcept(
        db,
        source.id,
        [...unchanged, ...intake.writer.containerIds],
        unopened,
      );
    }
    endSource(db, source.id, whole, problems);
  }
}
