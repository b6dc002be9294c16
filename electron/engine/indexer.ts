import { profileOf, sketchOf } from '../classify/personal/index.ts';
import type { Filter } from '../contracts/api/messages.ts';
import { formatAddress } from '../contracts/message.ts';
import { readAnalysis } from '../store/analyses.ts';
import { joinCampaign } from '../store/campaigns.ts';
import { claimUnindexed, findUnindexed, indexWords } from '../store/search.ts';
import { saveSketch } from '../store/sketches.ts';
import type { Core } from './core.ts';
import { inTurns } from './turns.ts';

export function needsIndex({ search, campaign, campaigns }: Filter): boolean {
  return Boolean(search || campaign || campaigns);
}

/** Adds stored messages to the search index and to campaigns, which no scan waits for. */
export class Indexer {
  readonly #core: Core;
  #running: Promise<void> | undefined;

  constructor(core: Core) {
    this.#core = core;
  }

  /** Starts in the background. A failure leaves the rest queued, and lists say how many. */
  wake(): void {
    if (this.#core.options.background) this.finish().catch(() => {});
  }

  /** Resolves when nothing is left to index; during a scan, when no warning is. */
  finish(): Promise<void> {
    return (this.#running ??= this.#drain().finally(() => (this.#running = undefined)));
  }

  /** Enough to group the warnings into campaigns. */
  finishWarnings(): Promise<void> {
    return this.#drain(true);
  }

  async #drain(warningsOnly = false): Promise<void> {
    const core = this.#core;
    const { normalise } = await import('../parse/normalise.ts');
    const work = (id: number): void => {
      const analysis = claimUnindexed(core.db, id) && readAnalysis(core.db, id);
      if (!analysis) return;
      const { summary } = analysis;
      saveSketch(core.db, id, sketchOf(profileOf(analysis)));
      const subject = normalise(summary.subject).folded;
      const sender = normalise(formatAddress(summary.from)).folded;
      const shown = `${formatAddress(summary.from)} ${summary.subject}`.toLowerCase();
      const folded = `${sender} ${subject}`;
      indexWords(core.db, id, summary, folded === shown ? '' : folded);
      joinCampaign(core.db, id, `${subject} ${summary.opening}`);
    };
    while (!core.closed) {
      const scanning = core.scanner.busy;
      const ids = findUnindexed(core.db, scanning || warningsOnly);
      if (ids.length === 0) return;
      await inTurns(core, ids, {
        work,
        endTurn: () => core.changing(),
        proceed: () => scanning || !core.scanner.busy,
      });
    }
  }
}
