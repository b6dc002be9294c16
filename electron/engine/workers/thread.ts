import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { errorMessage, UserError } from '../../contracts/errors.ts';
import { signals, type Outcome, type Report, type Task } from './protocol.ts';

export interface Order extends Task {
  resolve: (outcome: Outcome) => void;
  reject: (error: Error) => void;
  /** An abandoned order that has not reached a worker is dropped. */
  signal?: AbortSignal;
}

export interface ThreadOptions {
  script: string;
  secondsPerMessage: number;
  /** A batch is done, at this cost a task. */
  onDone(milliseconds: number): void;
  /** The worker has gone. These orders were not to blame, and can go to another. */
  onLost(innocent: Order[]): void;
  /** No message is to blame, so another worker would fail too. */
  onFailure(error: Error, orders: Order[]): void;
}

const ticksPerSecond = 4;
/** Ending a thread inside native code can take the process with it, so it is first asked to leave. */
const leavingGraceMs = 2000;
/**
 * A small young generation frees dead buffers before they set off a full collection. With an old one
 * of 2 GB or more, V8 would let the heap grow fourfold between collections.
 */
const resourceLimits = { maxOldGenerationSizeMb: 1500, maxYoungGenerationSizeMb: 24 };

/** One worker, watched so that a hang or a crash costs only the message in hand. */
export class Thread {
  readonly batches: Order[][] = [];
  readonly #options: ThreadOptions;
  readonly #shared = new Int32Array(new SharedArrayBuffer(8));
  readonly #worker: Worker;
  #tasksReported = 0;
  #watch: NodeJS.Timeout | undefined;
  #ended = false;

  constructor(options: ThreadOptions) {
    this.#options = options;
    this.#worker = new Worker(options.script, { workerData: this.#shared, resourceLimits })
      .on('message', (report: Report) => this.#receive(report))
      .on('error', (error) => this.#lose(`It crashed the scanner: ${errorMessage(error)}.`, error))
      .on('exit', () => this.#lose('It crashed the scanner.', 'it stopped'));
    this.#worker.unref();
  }

  send(orders: Order[]): void {
    this.batches.push(orders);
    this.#worker.postMessage(orders.map(({ job, bytes, input }): Task => ({ job, bytes, input })));
    this.#watch ??= this.#startWatch();
  }

  async stop(): Promise<void> {
    if (this.#ended) return;
    this.#end();
    Atomics.store(this.#shared, signals.stop, 1);
    this.#worker.postMessage('stop');
    const force = setTimeout(() => void this.#worker.terminate(), leavingGraceMs);
    await once(this.#worker, 'exit').catch(() => {});
    clearTimeout(force);
  }

  /** Counts ticks, not time, so that a computer's sleep is not taken for a hang. */
  #startWatch(): NodeJS.Timeout {
    const { secondsPerMessage } = this.#options;
    let watched = 0;
    let ticks = 0;
    return setInterval(() => {
      const task = Atomics.load(this.#shared, signals.task);
      ticks = task !== 0 && task === watched ? ticks + 1 : 0;
      watched = task;
      if (ticks < secondsPerMessage * ticksPerSecond) return;
      this.#lose(`It took longer than ${secondsPerMessage} seconds to analyse.`, 'it hung', task);
      void this.#worker.terminate();
    }, 1000 / ticksPerSecond);
  }

  #stopWatch(): void {
    clearInterval(this.#watch);
    this.#watch = undefined;
  }

  #end(): void {
    this.#ended = true;
    this.#stopWatch();
  }

  #receive(report: Report): void {
    if (this.#ended) return;
    if ('failure' in report) {
      void this.stop();
      return this.#options.onFailure(new UserError(report.failure), this.batches.flat());
    }

    const orders = this.batches.shift()!;
    this.#tasksReported += orders.length;
    if (this.batches.length === 0) this.#stopWatch();
    this.#options.onDone(report.milliseconds / orders.length);
    orders.forEach((order, index) => order.resolve(report.outcomes[index]!));
  }

  #lose(problem: string, cause: unknown, task = Atomics.load(this.#shared, signals.task)): void {
    if (this.#ended) return;
    this.#end();
    const orders = this.batches.flat();
    const culprit = orders[task - 1 - this.#tasksReported];
    culprit?.resolve({ problem, lasting: false });
    if (culprit || this.#tasksReported > 0) {
      return this.#options.onLost(orders.filter((order) => order !== culprit));
    }
    const error = new UserError(`The scanner could not start: ${errorMessage(cause)}.`);
    this.#options.onFailure(error, orders);
  }
}
