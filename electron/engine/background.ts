import type { Core } from './core.ts';

/** The window's first requests go before any catching up. */
const startDelayMs = 500;
const pollMs = 1500;

/** Catches up on judging and indexing, and notices what the command line writes to the database. */
export function startBackgroundWork(core: Core): void {
  let seen = core.db.othersRevision();
  let behind = true;

  function poll(): void {
    const revision = core.db.othersRevision();
    if (revision !== seen) {
      [seen, behind] = [revision, true];
      core.changed();
    } else if (behind) {
      // Only once the other process has gone quiet, as it judges its own mail.
      behind = false;
      core.judging.catchUp();
      core.indexer.wake();
    }
  }

  function pollAfter(delay: number): void {
    setTimeout(() => {
      if (core.closed) return;
      try {
        poll();
      } catch {
        // A database that cannot be read says so at the next request.
      }
      pollAfter(pollMs);
    }, delay).unref();
  }

  core.viewer.warmUp();
  pollAfter(startDelayMs);
}
