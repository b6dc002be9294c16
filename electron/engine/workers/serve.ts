import { parentPort, workerData } from 'node:worker_threads';
import { errorMessage, UserError } from '../../contracts/errors.ts';
import { signals, type Outcome, type Report, type Task } from './protocol.ts';

type Jobs = Record<string, (bytes: Uint8Array, input: never) => unknown>;

class SetupError extends Error {}

let shared: Int32Array = new Int32Array(2);
let tasksBegun = 0;

/** For loading a model: its time is not the message's, and neither is its failure. */
export async function settingUp<Value>(load: () => Promise<Value>): Promise<Value> {
  Atomics.store(shared, signals.task, 0);
  try {
    return await load();
  } catch (error) {
    throw new SetupError(errorMessage(error));
  } finally {
    Atomics.store(shared, signals.task, tasksBegun);
  }
}

async function attempt(jobs: Jobs, { job, bytes, input }: Task): Promise<Outcome> {
  if (Atomics.load(shared, signals.stop)) process.exit();
  Atomics.store(shared, signals.task, ++tasksBegun);
  try {
    // A copy, as the shared memory goes on to hold other messages.
    return { value: await jobs[job]!(Buffer.from(bytes), input as never) };
  } catch (error) {
    if (error instanceof SetupError) throw error;
    if (error instanceof UserError) return { problem: error.message, lasting: true };
    return { problem: `It could not be analysed: ${errorMessage(error)}.`, lasting: false };
  } finally {
    Atomics.store(shared, signals.task, 0);
  }
}

async function work(jobs: Jobs, tasks: Task[]): Promise<Report> {
  const start = performance.now();
  const outcomes: Outcome[] = [];
  try {
    for (const task of tasks) outcomes.push(await attempt(jobs, task));
  } catch (error) {
    return { failure: errorMessage(error) };
  }
  return { outcomes, milliseconds: performance.now() - start };
}

/** Runs the pool's batches, one task at a time, so that a fault has exactly one suspect. */
export function serve(jobs: Jobs): void {
  shared = workerData as Int32Array;
  let turn = Promise.resolve();
  parentPort!.on('message', (tasks: Task[] | 'stop') => {
    turn = turn.then(async () => {
      if (tasks === 'stop') process.exit();
      parentPort!.postMessage(await work(jobs, tasks));
    });
  });
}
