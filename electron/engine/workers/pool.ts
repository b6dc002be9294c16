import { availableParallelism } from 'node:os';
import { UserError } from '../../contracts/errors.ts';
import { limits } from '../../contracts/limits.ts';
import type { Jobs } from '../analysis/jobs.ts';
import { workerScript } from '../paths.ts';
import type { Outcome } from './protocol.ts';
import { Shelf } from './shelf.ts';
import { Thread, type Order } from './thread.ts';

export interface PoolOptions {
  workers?: number;
  /** A script that calls `serve`. */
  script?: string;
  secondsPerMessage?: number;
}

/** More would wait for the one thread that reads and writes. */
const mostUsefulWorkers = 8;
/** A worker holds enough batches to stay busy while that thread commits. */
const batchesAhead = 3;
const batchLimit = { milliseconds: 40, tasks: 40, bytes: 4 << 20 };

/** Runs jobs on worker threads, which start only when there is work for them. */
export class Pool {
  readonly size: number;
  readonly #script: string;
  readonly #secondsPerMessage: number;
  readonly #threads = new Set<Thread>();
  readonly #shelf = new Shelf();
  #queue: Order[] = [];
  #millisecondsPerTask = batchLimit.milliseconds / 2;
  #dispatchDue = false;
  #closed = false;

  constructor({ workers, script, secondsPerMessage }: PoolOptions = {}) {
    // ONNX Runtime reads the process's own environment, which a worker cannot change.
    process.env.ORT_DISABLE_TELEMETRY = '1';
    this.size = workers ?? Math.min(availableParallelism(), mostUsefulWorkers);
    this.#script = script ?? workerScript;
    this.#secondsPerMessage = secondsPerMessage ?? limits.secondsPerMessage;
  }

  /** How many unfinished tasks keep every worker busy. */
  get appetite(): number {
    return this.size * (batchesAhead + 1) * batchLimit.tasks;
  }

  /** A message's own failure is an outcome. Rejects only if no message could be analysed. */
  run<Job extends keyof Jobs>(
    job: Job,
    bytes: Uint8Array,
    input: Parameters<Jobs[Job]>[1],
    signal?: AbortSignal,
  ): Promise<Outcome<Awaited<ReturnType<Jobs[Job]>>>> {
    if (this.#closed) return Promise.reject(closing());
    const { promise, resolve, reject } = Promise.withResolvers<Outcome<never>>();
    const shelved = this.#shelf.put(bytes);
    this.#queue.push({
      job,
      bytes: shelved.bytes,
      input,
      signal,
      resolve: resolve as Order['resolve'],
      reject,
    });
    this.#dispatchSoon();
    return promise.finally(shelved.release);
  }

  /** Starts a worker ahead of its first task. */
  warmUp(): void {
    if (this.#threads.size === 0 && !this.#closed) this.#start();
  }

  /** Gives back the memory of idle workers. */
  async rest(): Promise<void> {
    this.#shelf.tidy();
    const idle = [...this.#threads].filter((thread) => thread.batches.length === 0);
    for (const thread of idle) this.#threads.delete(thread);
    await Promise.all(idle.map((thread) => thread.stop()));
  }

  async close(): Promise<void> {
    this.#closed = true;
    const threads = [...this.#threads];
    this.#threads.clear();
    const unfinished = threads.flatMap((thread) => thread.batches.flat());
    for (const order of [...unfinished, ...this.#queue.splice(0)]) order.reject(closing());
    await Promise.all(threads.map((thread) => thread.stop()));
  }

  /** Waits for the tasks of this turn, to make a batch of them. */
  #dispatchSoon(): void {
    if (this.#dispatchDue) return;
    this.#dispatchDue = true;
    setImmediate(() => this.#dispatch());
  }

  #dispatch(): void {
    this.#dispatchDue = false;
    while (this.#queue.length > 0) {
      const thread = this.#leastBusy();
      if (thread.batches.length >= batchesAhead) return;
      const batch = this.#takeBatch();
      if (batch.length > 0) thread.send(batch);
    }
  }

  #leastBusy(): Thread {
    const [best] = [...this.#threads].sort((a, b) => a.batches.length - b.batches.length);
    const busy = !best || best.batches.length > 0;
    return busy && this.#threads.size < this.size ? this.#start() : best!;
  }

  /** Slow messages travel in small batches, so that no worker is left with all of them. */
  #takeBatch(): Order[] {
    const most = Math.min(
      batchLimit.tasks,
      batchLimit.milliseconds / this.#millisecondsPerTask,
      this.#queue.length / this.size,
    );
    let count = 0;
    for (let bytes = 0; count < most; count++) {
      bytes += this.#queue[count]!.bytes.length;
      if (count > 0 && bytes > batchLimit.bytes) break;
    }
    return this.#queue.splice(0, count).filter(({ signal, reject }) => {
      if (signal?.aborted) reject(signal.reason as Error);
      return !signal?.aborted;
    });
  }

  #start(): Thread {
    const thread: Thread = new Thread({
      script: this.#script,
      secondsPerMessage: this.#secondsPerMessage,
      onDone: (milliseconds) => {
        this.#millisecondsPerTask +=
          (Math.min(milliseconds, batchLimit.milliseconds) - this.#millisecondsPerTask) / 4;
        this.#dispatch();
      },
      onLost: (innocent) => {
        this.#threads.delete(thread);
        this.#queue.unshift(...innocent);
        this.#dispatch();
      },
      onFailure: (error, orders) => {
        this.#threads.delete(thread);
        for (const order of [...orders, ...this.#queue.splice(0)]) order.reject(error);
      },
    });
    this.#threads.add(thread);
    return thread;
  }
}

function closing(): UserError {
  return new UserError('Lurelight is closing.');
}
