import { setTimeout as delay } from 'node:timers/promises';
import type { Analysis } from '../contracts/analysis.ts';
import type { EngineEvent } from '../contracts/api/index.ts';
import type { Settings } from '../contracts/api/settings.ts';
import type { Circumstances } from '../contracts/judgement.ts';
import type { Container, Location } from '../contracts/source.ts';
import { Database } from '../store/database.ts';
import { readSettings } from '../store/settings.ts';
import type { StoredSource } from '../store/sources.ts';
import { chooseModels, type ModelChoice } from './analysis/models.ts';
import { Indexer } from './indexer.ts';
import { Judging } from './judging/judging.ts';
import { Scanner } from './scan/scanner.ts';
import { Pool, type PoolOptions } from './workers/pool.ts';

export interface EngineOptions extends PoolOptions {
  /** A file, made if it is missing; empty for a temporary database. */
  database: string;
  /** Used in place of the stored setting: `auto`, the name of a pack, or a pack's folder. */
  model?: string;
  /** For the window: builds the search index and catches up on judging while nobody asks. */
  background?: boolean;
}

/** What the user's corrections have taught. */
interface PersonalLayer {
  /** When it changes, every stored message is judged again. */
  version: string;
  opinion(analysis: Analysis, mailboxCues: Analysis['cues']): Circumstances['personal'];
}

/** Where a feature joins the work of the others. */
export interface Hooks {
  /** Each runs in turn, and is awaited. */
  beforeScan: (() => unknown)[];
  /** A throw becomes the source's problem, and the container is not read. */
  beforeReading: ((source: StoredSource, container: Container, signal: AbortSignal) => unknown)[];
  afterScan: ((sourceIds: number[]) => unknown)[];
  beforeRemovingSource: ((source: StoredSource) => unknown)[];
  beforeErasing: (() => unknown)[];
  beforeClosing: (() => unknown)[];
  /** The first that does not answer `undefined` reads the message; files are the default. */
  readers: ((location: Location) => Promise<Uint8Array> | undefined)[];
  personalLayer?: () => Promise<PersonalLayer | null> | PersonalLayer | null;
}

const changeIntervalMs = 400;
const longestPrecedenceMs = 400;

/** What the features of one open database share. */
export class Core {
  readonly options: EngineOptions;
  readonly db: Database;
  readonly pool: Pool;
  /** For the message that a person is waiting to see, which must not queue behind a scan. */
  readonly viewer: Pool;
  /** For an open message's attachments, which must not hold up the next message. */
  readonly inspector: Pool;
  readonly scanner: Scanner = new Scanner(this);
  readonly judging: Judging = new Judging(this);
  readonly indexer: Indexer = new Indexer(this);
  readonly listeners = new Set<(event: EngineEvent) => void>();
  readonly hooks: Hooks = {
    beforeScan: [],
    beforeReading: [],
    afterScan: [],
    beforeRemovingSource: [],
    beforeErasing: [],
    beforeClosing: [],
    readers: [],
  };
  readonly policy = {
    /** Keeps every warning whole, whatever its source. */
    keepFlagged: false,
    /** Stored analyses stand, even when the app or its models are newer. */
    frozen: false,
    /** Stored verdicts stand too, whatever changes around them. */
    verdictsFrozen: false,
    /** Forgets no file that has gone, and learns nothing from decisions. */
    isCase: false,
  };
  closed = false;
  /** Bulk work and totals wait for this. */
  urgent: Promise<unknown> | undefined;
  #changeDue: NodeJS.Timeout | undefined;

  constructor(options: EngineOptions) {
    this.options = options;
    this.db = new Database(options.database);
    if (!options.background) this.db.checkpointSeldom();
    this.pool = new Pool(options);
    this.viewer = new Pool({ ...options, workers: 1 });
    this.inspector = new Pool({ ...options, workers: 1 });
  }

  settings(): Settings {
    const stored = readSettings(this.db);
    return { ...stored, model: this.options.model ?? stored.model };
  }

  models(): ModelChoice {
    const { model, hardware } = this.settings();
    return chooseModels(model, hardware);
  }

  /** Holds bulk work back for a moment, since `work` would wait a turn at each of its steps. */
  putFirst<Value>(work: Promise<Value>): Promise<Value> {
    this.urgent = Promise.race([work.catch(() => {}), delay(longestPrecedenceMs)]);
    return work;
  }

  emit(event: EngineEvent): void {
    for (const listener of this.listeners) listener(event);
  }

  /** Says that stored messages have changed. */
  changed(): void {
    clearTimeout(this.#changeDue);
    this.#changeDue = undefined;
    this.emit({ type: 'changed' });
  }

  /** The same, for long work that changes them many times a second. */
  changing(): void {
    this.#changeDue ??= setTimeout(() => this.changed(), changeIntervalMs).unref();
  }

  async close(): Promise<void> {
    if (this.closed) return;
    for (const hook of this.hooks.beforeClosing) await hook();
    this.closed = true;
    await this.scanner.cancelAll();
    clearTimeout(this.#changeDue);
    await Promise.all([this.pool, this.viewer, this.inspector].map((pool) => pool.close()));
    this.db.close();
  }
}
