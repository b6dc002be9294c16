import type { ScanResult } from '../../contracts/api/scans.ts';
import { deleteUnplacedMessages } from '../../store/analyses.ts';
import type { Core } from '../core.ts';
import type { Feed } from './feed.ts';
import type { Intake } from './intake.ts';
import { Progress } from './progress.ts';
import { cancellation, runScan } from './run.ts';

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

/** Runs scans. Those of different sources overlap, and share the workers. */
export class Scanner {
  /** One for each scan that is still reading. */
  readonly intakes = new Set<Intake>();
  readonly #core: Core;
  readonly #runs = new Set<Run>();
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
      .then(() => runScan(this.#core, { feeds, progress, halt, routine }))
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
    if (this.intakes.size === 0) deleteUnplacedMessages(this.#core.db);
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
}
