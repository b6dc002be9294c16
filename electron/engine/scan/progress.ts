import type { ScanProgress } from '../../contracts/api/scans.ts';
import type { Feed } from './feed.ts';

/** The running figures of one scan. */
export class Progress {
  path = '';
  found = 0;
  warnings = 0;
  analysed = 0;
  readonly #started = performance.now();
  /** Each feed's work, done and known of, in its own unit. */
  readonly #feeds: Map<Feed, { done: number; listed: number; size: number }>;
  #measuring = false;

  constructor(feeds: Feed[]) {
    this.#feeds = new Map(feeds.map((feed) => [feed, { done: 0, listed: 0, size: 0 }]));
  }

  get seconds(): number {
    return (performance.now() - this.#started) / 1000;
  }

  /** Returns the function that the container reports its own progress to. */
  begin(feed: Feed, path: string, size: number): (done: number) => void {
    const work = this.#feeds.get(feed)!;
    const before = work.listed;
    this.path = path;
    work.listed += size;
    return (done) => void (work.done = before + Math.min(done, size));
  }

  snapshot(): ScanProgress {
    if (!this.#measuring) void this.#measure();
    let done = 0;
    let total = 0;
    for (const [feed, work] of this.#feeds) {
      if (feed.size && work.size === 0 && work.done > 0) total = Infinity;
      done += work.done;
      total += Math.max(work.size, work.listed);
    }
    const fraction = total > 0 ? done / total : 0;
    const { path, found, warnings } = this;
    return { path, fraction, found, warnings, perSecond: found / this.seconds };
  }

  async #measure(): Promise<void> {
    this.#measuring = true;
    for (const [feed, work] of this.#feeds) work.size = (await feed.size?.().catch(() => 0)) ?? 0;
  }
}
