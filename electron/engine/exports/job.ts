import type { ExportResult } from '../../contracts/api/exports.ts';
import type { Filter, MessageRecord } from '../../contracts/api/messages.ts';
import type { Core } from '../core.ts';
import { readRecords } from '../messages/stored.ts';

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
  async *records(narrower: Filter = {}): AsyncGenerator<MessageRecord> {
    for await (const record of readRecords(this.core, { ...this.filter, ...narrower })) {
      this.signal.throwIfAborted();
      this.result.messages++;
      yield record;
    }
  }
}
