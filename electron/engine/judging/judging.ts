import { setTimeout as delay } from 'node:timers/promises';
import { parseAnalysisLazily } from '../../store/analyses.ts';
import { encodeJudgement } from '../../store/encode.ts';
import {
  findOutdated,
  findProvisional,
  isSettled,
  readJudged,
  saveContext,
  saveJudgement,
  setSettled,
  unsettleSenders,
} from '../../store/judgements.ts';
import type { Core } from '../core.ts';
import { inTurns } from '../turns.ts';
import { currentContext, type Context } from './context.ts';

/** How long a decision's reply waits for its effect on other mail. */
const patienceMs = 60;

/** Brings stored verdicts up to date with the mailbox and the settings, without reading any mail. */
export class Judging {
  readonly #core: Core;
  #latest: Promise<void> = Promise.resolve();
  #passes = 0;
  #verdictsChanged = 0;

  constructor(core: Core) {
    this.#core = core;
  }

  /** Resolves, when every verdict is final, with the number that changed. */
  async settle(): Promise<number> {
    const before = this.#verdictsChanged;
    const pass = ++this.#passes;
    // An earlier pass gives way, since its context may be out of date.
    this.#latest = this.#judgeStale(() => pass === this.#passes, false);
    for (let awaited; awaited !== this.#latest;) await (awaited = this.#latest);
    return this.#verdictsChanged - before;
  }

  /** Makes only provisional verdicts final, which is quick however large the mailbox is. */
  settleProvisional(): Promise<void> {
    return this.#judgeStale(() => true, true);
  }

  /** For the window, waits only a moment and goes on in the background. */
  async settleSoon(): Promise<number> {
    if (!this.#core.options.background) return this.settle();
    const before = this.#verdictsChanged;
    await Promise.race([this.settle(), delay(patienceMs)]);
    return this.#verdictsChanged - before;
  }

  /** Finishes what a crash or an update left undone. A failure recurs at the next request. */
  catchUp(): void {
    this.settle().catch(() => {});
  }

  async #judgeStale(proceed: () => boolean, provisionalOnly: boolean): Promise<void> {
    const core = this.#core;
    const context = await currentContext(core);
    if (core.closed) return;
    const { db, policy } = core;
    const settled = isSettled(db, context.name);
    if (!settled) setSettled(db, null);
    if (!policy.verdictsFrozen) unsettleSenders(db);
    const everything = !settled && !provisionalOnly && !policy.verdictsFrozen;
    const ids = findProvisional(db).concat(everything ? findOutdated(db, context.name) : []);
    const finished = ids.length === 0 || (await this.#judge(ids, context, proceed));
    if (finished && everything) setSettled(db, context.name);
  }

  async #judge(ids: number[], context: Context, proceed: () => boolean): Promise<boolean> {
    const core = this.#core;
    const judge = await context.prepare();
    return inTurns(core, ids, {
      proceed,
      endTurn: (done) => saveContext(core.db, done, context.name),
      work: (id) => {
        const stored = readJudged(core.db, id);
        if (!stored) return;
        const fresh = encodeJudgement(judge(parseAnalysisLazily(core.db, id, stored.analysis)));
        if (fresh.judgement === stored.judgement) return;
        saveJudgement(core.db, id, fresh);
        if (!stored.decided && fresh.judged !== stored.verdict) this.#verdictsChanged++;
        core.changing();
      },
    });
  }
}
