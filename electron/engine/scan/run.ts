import type { ScanResult } from '../../contracts/api/scans.ts';
import { countSourceVerdicts, describeSources } from '../../store/accounting.ts';
import { deleteContainersExcept } from '../../store/containers.ts';
import { settleKept } from '../../store/kept.ts';
import { beginSource, deleteSource, endSource, hasContainers } from '../../store/sources.ts';
import { analysisVersions } from '../analysis/versions.ts';
import type { Core } from '../core.ts';
import type { Feed } from './feed.ts';
import { Intake } from './intake.ts';
import type { Progress } from './progress.ts';
import { readFeed, type FeedReport } from './read-feed.ts';

/** The reason for a halt that is no failure. */
export const cancellation: symbol = Symbol('cancelled');

interface Request {
  feeds: Feed[];
  progress: Progress;
  halt: AbortController;
  routine: boolean;
}

function conclude(
  { db, policy }: Core,
  report: FeedReport,
  written: number[],
  cancelled: boolean,
): void {
  const { source, problems, listed, unchanged, unopened } = report;
  const whole = listed && !cancelled && problems.length === 0;
  if (source.kind === 'files' && !whole && !hasContainers(db, source.id)) {
    return deleteSource(db, source.id);
  }
  if (listed && !cancelled && source.kind === 'files' && !policy.isCase) {
    deleteContainersExcept(db, source.id, [...unchanged, ...written], unopened);
  }
  endSource(db, source.id, whole, problems);
}

async function readAll(core: Core, { feeds, progress, halt }: Request): Promise<FeedReport[]> {
  for (const hook of core.hooks.beforeScan) await hook();
  const models = core.models();
  const { sensitivity } = core.settings();
  const plan = { models, sensitivity, versions: await analysisVersions(models) };
  const intake = new Intake(core, plan, progress, halt);
  const { signal } = halt;
  const reports: FeedReport[] = [];
  core.scanner.intakes.add(intake);
  try {
    for (const feed of feeds) {
      if (signal.aborted) break;
      const source = beginSource(core.db, feed);
      reports.push(await readFeed({ core, plan, intake, progress, signal }, feed, source));
    }
  } catch (error) {
    halt.abort(error);
  }
  await intake.finish();
  core.scanner.intakes.delete(intake);
  for (const feed of feeds) feed.written?.();
  if (signal.aborted && signal.reason !== cancellation) throw signal.reason;
  core.db.transaction(() => {
    for (const report of reports)
      conclude(core, report, intake.writer.containerIds, signal.aborted);
  });
  return reports;
}

/** In a hurry, older mail that the new mail bears on is left to the background. */
async function makeFinal(core: Core, sourceIds: number[], hurried: boolean): Promise<void> {
  core.scanner.sweep();
  await (hurried ? core.judging.settleProvisional() : core.judging.settle());
  if (core.closed) return;
  settleKept(core.db);
  if (hurried && core.options.background) core.judging.catchUp();
  for (const hook of core.hooks.afterScan) await hook(sourceIds);
}

/** One scan, from reading its sources to the final verdicts. */
export async function runScan(core: Core, request: Request): Promise<ScanResult> {
  const reports = await readAll(core, request);
  const { progress, halt, routine } = request;
  const cancelled = halt.signal.aborted;
  // What is stored of files that have gone is no result of this scan.
  const ids = reports
    .filter(({ source, listed }) => source.kind !== 'files' || listed || cancelled)
    .map(({ source }) => source.id);
  if (!core.closed) await makeFinal(core, ids, routine || cancelled);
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
