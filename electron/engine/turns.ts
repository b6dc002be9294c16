import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Core } from './core.ts';

/** The longest that bulk work makes a request wait. */
export const turnMs = 20;

/**
 * Calls `work` for each id, a short transaction at a time, and lets requests through in between.
 * `endTurn` runs inside each transaction. Returns false if `proceed` or closing cut it short.
 */
export async function inTurns(
  core: Core,
  ids: number[],
  steps: { work(id: number): void; endTurn?(ids: number[]): void; proceed?(): boolean },
): Promise<boolean> {
  // With nobody to answer, fewer commits are cheaper.
  const allowed = core.options.background ? turnMs : 10 * turnMs;
  for (let next = 0; next < ids.length; await nextTurn()) {
    await core.urgent;
    if (core.closed || steps.proceed?.() === false) return false;
    core.db.transaction(() => {
      const [first, end] = [next, performance.now() + allowed];
      do steps.work(ids[next++]!);
      while (next < ids.length && performance.now() < end);
      steps.endTurn?.(ids.slice(first, next));
    });
  }
  return !core.closed;
}
