import { hash } from 'node:crypto';
import { isWarning, type Sensitivity, type Verdict } from '../../contracts/judgement.ts';
import type { Channel } from '../../contracts/message.ts';
import type { FoundMessage, ReadableMessage } from '../../contracts/source.ts';
import { unreadable } from '../../judge/index.ts';
import { findCached, type CacheEntry, type CacheKey } from '../../store/analyses.ts';
import { encodeUnreadable, type EncodedMessage } from '../../store/encode.ts';
import type { ModelChoice } from '../analysis/models.ts';
import type { Core } from '../core.ts';
import type { Outcome } from '../workers/protocol.ts';
import type { Progress } from './progress.ts';
import { Writer, type Entry, type OpenContainer } from './writer.ts';

export interface Plan {
  models: ModelChoice;
  versions: Record<Channel, string>;
  sensitivity: Sensitivity;
}

export interface Origin {
  container: OpenContainer;
  trustedServer: string;
  keepFlagged: boolean;
}

const flushIntervalMs = 400;
const mostBytesUnderWay = 64 << 20;
/** The mailbox's history can turn a message of this risk into a warning, so it is kept until then. */
const riskWorthKeeping = 0.02;

/** Takes found messages, has those analysed that the cache lacks, and stores them all. */
export class Intake {
  readonly writer: Writer;
  readonly #core: Core;
  readonly #plan: Plan;
  readonly #progress: Progress;
  readonly #halt: AbortController;
  /** Analyses under way or not yet written, which further copies join. */
  readonly #pending = new Map<string, Entry['places']>();
  readonly #timer: NodeJS.Timeout;
  #underWay = 0;
  #bytesUnderWay = 0;
  #waiting: (() => void)[] = [];

  /** Aborts `halt` with any failure that is no single message's. */
  constructor(core: Core, plan: Plan, progress: Progress, halt: AbortController) {
    this.#core = core;
    this.#plan = plan;
    this.#progress = progress;
    this.#halt = halt;
    // A transaction holds up the window's requests.
    this.writer = new Writer(core.db, core.options.background ? 150 : 1000);
    this.#timer = setInterval(() => this.flush(), flushIntervalMs);
    halt.signal.addEventListener('abort', () => this.#wake());
  }

  get congested(): boolean {
    return this.#underWay >= this.#core.pool.appetite || this.#bytesUnderWay >= mostBytesUnderWay;
  }

  /** Copies what it needs of the bytes before it returns. */
  take(found: FoundMessage, origin: Origin): void {
    const place = { container: origin.container, location: found.location };
    origin.container.unwritten++;
    const key = this.#keyOf(found, origin);
    const copies = this.#pending.get(key.sha256 + key.variant);
    if (copies) return void copies.push(place);

    const places = [place];
    const cached = findCached(this.#core.db, key.sha256);
    const spareRereading = 'bytes' in found && found.slowToReread && !this.#core.policy.isCase;
    const whole =
      'bytes' in found && (origin.keepFlagged || spareRereading)
        ? new Uint8Array(found.bytes)
        : undefined;
    if (cached && this.#stillHolds(cached, key)) {
      return this.#add({ key, message: cached.id, places }, cached.verdict, cached.risk, whole);
    }
    this.#pending.set(key.sha256 + key.variant, places);
    const finish = (outcome: Outcome<EncodedMessage>): void => {
      const failed = 'problem' in outcome;
      const message = failed
        ? encodeUnreadable(outcome.problem, unreadable(outcome.problem))
        : outcome.value;
      if (failed && !outcome.lasting) key.version = '';
      this.#add({ key, message, places }, message.judged, message.risk, whole);
    };
    if ('problem' in found) finish({ problem: found.problem, lasting: true });
    else this.#analyse(found, origin, finish);
  }

  /** Waits until more can be taken, or the scan is halted. */
  room(): Promise<void> {
    return this.#until(() => !this.congested);
  }

  /** Writes everything taken; after a halt, everything that was finished by then. */
  async finish(): Promise<void> {
    await this.#until(() => this.#underWay === 0);
    clearInterval(this.#timer);
    this.flush();
  }

  #keyOf(found: FoundMessage, { trustedServer }: Origin): CacheKey {
    const { versions } = this.#plan;
    if ('problem' in found) {
      // There are no bytes to hash, so the place and the problem stand in for them.
      const { path, index } = found.location;
      const sha256 = hash('sha256', JSON.stringify([path, index, found.problem]));
      return { sha256, channel: 'mail', version: versions.mail, variant: '' };
    }
    const { bytes, channel, gaps } = found;
    const variant = trustedServer || gaps.length > 0 ? JSON.stringify({ trustedServer, gaps }) : '';
    return { sha256: hash('sha256', bytes), channel, version: versions[channel], variant };
  }

  /** An analysis that knew more than this copy does stands, whichever of the two was found first. */
  #stillHolds(cached: CacheEntry, key: CacheKey): boolean {
    const current = this.#core.policy.frozen
      ? cached.version !== ''
      : cached.version === key.version;
    return current && (key.variant === '' || key.variant === cached.variant);
  }

  #analyse(
    { bytes, channel, gaps }: ReadableMessage,
    { trustedServer }: Origin,
    finish: (outcome: Outcome<EncodedMessage>) => void,
  ): void {
    const { models, sensitivity } = this.#plan;
    const input = { channel, gaps, trustedServer, sensitivity, cascade: models[channel] };
    const size = bytes.length;
    this.#underWay++;
    this.#bytesUnderWay += size;
    this.#core.pool.run('analyseForStore', bytes, input, this.#halt.signal).then(
      (outcome) => {
        this.#underWay--;
        this.#bytesUnderWay -= size;
        if (this.#halt.signal.aborted) return;
        this.#progress.analysed++;
        finish(outcome);
        this.#wake();
      },
      (error: unknown) => this.#halt.abort(error),
    );
  }

  #add(entry: Entry, verdict: Verdict, risk: number, whole: Uint8Array | undefined): void {
    if (isWarning(verdict) || risk >= riskWorthKeeping) entry.bytes = whole;
    entry.warning = isWarning(verdict);
    this.writer.add(entry);
    if (this.writer.full) this.flush();
  }

  /** Writes what is finished. A failure halts the scan. */
  flush(): void {
    try {
      const entries = this.writer.flush();
      for (const { key, places, warning } of entries) {
        this.#pending.delete(key.sha256 + key.variant);
        this.#progress.found += places.length;
        if (warning) this.#progress.warnings += places.length;
      }
      if (entries.length === 0) return;
      this.#core.changing();
      this.#core.indexer.wake();
    } catch (error) {
      this.#halt.abort(error);
    }
  }

  async #until(done: () => boolean): Promise<void> {
    while (!done() && !this.#halt.signal.aborted) {
      await new Promise<void>((wake) => this.#waiting.push(wake));
    }
  }

  #wake(): void {
    for (const wake of this.#waiting.splice(0)) wake();
  }
}
