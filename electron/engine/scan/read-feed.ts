import { setImmediate as nextTurn } from 'node:timers/promises';
import { errorMessage, UserError } from '../../contracts/errors.ts';
import type { Container } from '../../contracts/source.ts';
import { countContents, findContainer } from '../../store/containers.ts';
import { StoreError } from '../../store/failures.ts';
import type { StoredSource } from '../../store/sources.ts';
import type { Core } from '../core.ts';
import type { Feed } from './feed.ts';
import { steadyHeaps } from './heaps.ts';
import type { Intake, Plan } from './intake.ts';
import type { Progress } from './progress.ts';

export interface Scan {
  core: Core;
  plan: Plan;
  intake: Intake;
  progress: Progress;
  signal: AbortSignal;
}

export interface FeedReport {
  source: StoredSource;
  problems: string[];
  /** Whether the feed named all its containers, so that any others have gone. */
  listed: boolean;
  /** Containers that were not read again. */
  unchanged: number[];
  /** Files and folders that could not be opened. What is stored of them stays. */
  unopened: string[];
}

/** Reading that never waits for the disk must still let results and requests in this often. */
const turnMs = 10;

/** Hands every message of one source to the intake, skipping containers that are stored as they are. */
export async function readFeed(scan: Scan, feed: Feed, source: StoredSource): Promise<FeedReport> {
  const { core, plan, intake, progress, signal } = scan;
  const report: FeedReport = { source, problems: [], listed: false, unchanged: [], unopened: [] };
  const keepFlagged = core.policy.keepFlagged || feed.kind === 'account';
  let turnEnd = 0;

  async function pause(): Promise<void> {
    steadyHeaps();
    await (intake.congested ? intake.room() : nextTurn());
    turnEnd = performance.now() + turnMs;
  }

  function note(error: unknown, path: string): void {
    if (error instanceof StoreError) throw error;
    if (signal.aborted) return;
    const explained = error instanceof UserError;
    report.problems.push(explained ? error.message : `${path}: ${errorMessage(error)}`);
  }

  async function read(container: Container): Promise<void> {
    const { path, stamp, size, incremental } = container;
    const advance = progress.begin(feed, path, size);
    const stored = findContainer(core.db, source.id, path);
    if (stored?.complete && stored.stamp === stamp) {
      const { found, warnings, outdated } = countContents(core.db, stored.id, plan.versions);
      if (outdated === 0 || (core.policy.frozen && !source.trustedServer)) {
        progress.found += found;
        progress.warnings += warnings;
        report.unchanged.push(stored.id);
        return advance(size);
      }
    }
    const rewritten = stored !== undefined && stored.stamp !== stamp && !incremental;
    const generation = (stored?.generation ?? 0) + Number(rewritten);
    const open = { sourceId: source.id, path, stamp, generation, unwritten: 0 };
    const origin = { container: open, trustedServer: source.trustedServer, keepFlagged };
    let opened = false;
    try {
      for (const hook of core.hooks.beforeReading) await hook(source, container, signal);
      for await (const found of container.messages(advance, true)) {
        if (signal.aborted) return;
        opened = true;
        intake.take(found, origin);
        if (intake.congested || performance.now() > turnEnd) await pause();
      }
      feed.confirm?.(container);
      if (!signal.aborted) intake.writer.end(open, true);
    } catch (error) {
      note(error, path);
      if (!opened) report.unopened.push(path);
      else if (!signal.aborted) intake.writer.end(open, false);
    }
    advance(size);
  }

  try {
    for await (const container of feed.containers(source.id, signal)) {
      if (!signal.aborted) await read(container);
      if (performance.now() > turnEnd) await pause();
      if (signal.aborted) break;
    }
    report.listed = !signal.aborted;
  } catch (error) {
    note(error, feed.path);
  }
  return report;
}
