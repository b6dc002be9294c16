import { signals } from './protocol.ts';

/** One task of a worker has the floor at a time, so that a hang or a crash has exactly one suspect. */
export class Floor {
  /** How many tasks take turns. More would crowd the processor's cache, but suit an accelerator. */
  company = 8;
  readonly #shared: Int32Array;
  #queue = Promise.resolve();
  #holder = 0;
  #release = (): void => {};

  constructor(shared: Int32Array) {
    this.#shared = shared;
  }

  async take(task: number): Promise<void> {
    const before = this.#queue;
    const { promise, resolve } = Promise.withResolvers<void>();
    this.#queue = promise;
    await before;
    this.#holder = task;
    this.#release = resolve;
    Atomics.store(this.#shared, signals.task, task);
  }

  leave(): void {
    Atomics.store(this.#shared, signals.task, 0);
    this.#release();
  }

  /** Goes to the back of the queue. Tasks that take each step in a row find its code and tables warm. */
  pass(): Promise<void> {
    const task = this.#holder;
    this.leave();
    return this.take(task);
  }

  /** Keeps the floor, but the time and any crash are not the task's. */
  async unwatched<Value>(work: () => Promise<Value>): Promise<Value> {
    Atomics.store(this.#shared, signals.task, 0);
    try {
      return await work();
    } finally {
      Atomics.store(this.#shared, signals.task, this.#holder);
    }
  }

  /** Lets the waiting tasks catch up, so that all those that get this far start `work` at once. */
  async together<Value>(work: () => Promise<Value>): Promise<Value> {
    const task = this.#holder;
    this.company = Infinity;
    this.leave();
    await this.#queue;
    const result = work();
    // The caller hears of a failure only once it has the floor again.
    result.catch(() => {});
    await this.take(task);
    return result;
  }
}
