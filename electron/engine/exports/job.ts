import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Analysis } from '../../contracts/analysis.ts';
import type { ExportResult } from '../../contracts/api/exports.ts';
import type { Filter, MessageRecord } from '../../contracts/api/messages.ts';
import { isWarning } from '../../contracts/judgement.ts';
import { readAnalysis } from '../../store/analyses.ts';
import { sortedIds } from '../../store/listing.ts';
import { readBriefRecord, readLocations } from '../../store/records.ts';
import type { Core } from '../core.ts';
import { needsIndex } from '../indexer.ts';
import { turnMs } from '../turns.ts';

/** Only a warning comes with its analysis and summary, which cost more to read than all the rest. */
export interface ExportRecord extends MessageRecord {
  analysis: Analysis | null;
}

/** One export under way. */
export class ExportJob {
  readonly core: Core;
  readonly filter: Filter;
  readonly signal: AbortSignal;
  readonly result: ExportResult = { messages: 0, problems: [] };

  constructor(core: Core, filter: Filter, signal: AbortSignal) {
    this.core = core;
    this.filter = filter;
    this.signal = signal;
  }

  /** The matching messages, worst first, counted as they pass. */
  async *records(narrower: Filter = {}): AsyncGenerator<ExportRecord> {
    const { db, judging, indexer } = this.core;
    const filter = { ...this.filter, ...narrower };
    await judging.settle();
    if (needsIndex(filter)) await indexer.finish();
    let turnEnd = 0;
    for (const id of sortedIds(db, filter, 'worst')) {
      if (performance.now() > turnEnd) {
        await nextTurn();
        turnEnd = performance.now() + turnMs;
      }
      this.signal.throwIfAborted();
      const record = readBriefRecord(db, id);
      if (!record) continue;
      const analysis = isWarning(record.row.verdict) ? readAnalysis(db, id) : null;
      this.result.messages++;
      yield {
        ...record,
        analysis,
        summary: analysis?.summary ?? null,
        locations: readLocations(db, id),
      };
    }
  }
}
