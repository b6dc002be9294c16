import { existsSync } from 'node:fs';
import { sep } from 'node:path';
import { caseExtension } from '../contracts/api/cases.ts';
import type { ScanResult } from '../contracts/api/scans.ts';
import { UserError } from '../contracts/errors.ts';
import type { ScanRow } from '../engine/formats.ts';
import type { Engine } from '../engine/index.ts';
import { defaultDatabase } from '../engine/paths.ts';
import { fileFeed, type Feed } from '../engine/scan/feed.ts';
import { readScanRows } from '../engine/scan/rows.ts';
import { failsOn, withEngine } from './options.ts';
import { complain, counted, exitCodes, print } from './output.ts';
import { showProgress } from './progress-bar.ts';
import { rowPrinters } from './rows.ts';
import type { ScanOptions } from './scan.ts';
import { scanSummary } from './scan-summary.ts';
import { feedsForServers, isServer, withFingerprint } from './servers.ts';
import { isFlagged, tableEntry, tableHeader, type TableEntry } from './table.ts';

/** A source, and how the user wrote it. */
export interface GivenFeed extends Feed {
  given?: string;
}

/** Paths are stored in full, and printed as they were typed. */
function asGiven(path: string, { path: whole, given }: GivenFeed): string {
  if (given === undefined || !path.startsWith(whole)) return path;
  const rest = path.slice(whole.length);
  return given + (given.endsWith(sep) && rest.startsWith(sep) ? rest.slice(1) : rest);
}

/** The first Ctrl+C keeps what is done; a second ends the process at once. */
async function scanUntilInterrupted(engine: Engine, feeds: Feed[]): Promise<ScanResult> {
  const interrupt = new AbortController();
  const stop = (): void => interrupt.abort();
  process.once('SIGINT', stop);
  if (process.stderr.isTTY) {
    engine.onEvent((event) => event.type === 'progress' && showProgress(event.progress));
  }
  return engine.core.scanner
    .scan(feeds, { signal: interrupt.signal })
    .finally(() => process.off('SIGINT', stop));
}

/** Returns whether `--fail-on` matched. */
async function printRows(batches: Iterable<ScanRow[]>, options: ScanOptions): Promise<boolean> {
  const { format, since = -Infinity, failOn } = options;
  const flagged: TableEntry[] = [];
  let matched = false;
  let older = 0;
  let wanted = format === 'table' || (await print(rowPrinters[format].header));
  for (const batch of batches) {
    // A server's mail was chosen by when it arrived, which its sender cannot backdate.
    const rows = batch.filter(
      ({ date, path }) => !options.since || !date || isServer(path) || Date.parse(date) >= since,
    );
    older += batch.length - rows.length;
    matched ||= rows.some(({ verdict }) => failsOn(failOn, verdict));
    if (format === 'table') flagged.push(...rows.filter(isFlagged).map(tableEntry));
    else wanted &&= await print(rowPrinters[format].lines(rows));
  }
  flagged.sort((a, b) => a.order - b.order);
  if (flagged.length > 0) await print(tableHeader + flagged.map(({ text }) => text).join(''));
  if (older > 0) console.error(`${counted(older, 'message')} dated before --since left out.`);
  return matched;
}

export async function runScan(sources: string[], options: ScanOptions): Promise<void> {
  if (sources.includes('')) throw new UserError('A source cannot be an empty name.');
  if (sources.length === 0 && !options.account) {
    throw new UserError('Name a source: a file, a folder, an imaps:// address or --account NAME.');
  }
  const files = sources.filter((source) => !isServer(source));
  const { db: database = options.account ? defaultDatabase() : '', model, workers } = options;
  // A mistyped name would make a plain database, which records no hashes and keeps no log.
  if (database.toLowerCase().endsWith(`.${caseExtension}`) && !existsSync(database)) {
    throw new UserError(
      `${database}: There is no such case. Start one with: lurelight case create`,
    );
  }

  await withEngine({ database, model, workers }, async (engine) => {
    const servers = await feedsForServers(engine, sources.filter(isServer), options);
    const feeds: GivenFeed[] = [
      ...files.map((given) => ({ ...fileFeed(given), given })),
      ...servers,
    ];
    const result = await scanUntilInterrupted(engine, feeds);
    if (result.cancelled) {
      throw new UserError(
        `Interrupted. ${database ? 'Run the same command to resume.' : 'With --db, a scan can be resumed.'}`,
      );
    }
    // The workers' memory is not needed for printing.
    void engine.core.pool.rest();
    function* batches(): Generator<ScanRow[]> {
      for (const source of result.sources) {
        const feed = feeds.find(({ path }) => path === source.path)!;
        let unasked = source.found;
        for (const rows of readScanRows(engine.core, source.id, feed)) {
          for (const row of rows) row.path = asGiven(row.path, feed);
          unasked -= rows.length;
          yield rows;
        }
        if (feed.covers && unasked > 0) {
          console.error(`${counted(unasked, 'message')} stored by earlier scans left out.`);
        }
      }
    }
    if (result.sources.length > 0) {
      if (await printRows(batches(), options)) process.exitCode = exitCodes.matched;
      console.error(scanSummary(result));
    }
    for (const problem of result.problems)
      complain(withFingerprint(feeds.reduce(asGiven, problem), servers));
    if (result.problems.length > 0) process.exitCode = exitCodes.failed;
  });
}
