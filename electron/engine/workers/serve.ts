import { parentPort, workerData } from 'node:worker_threads';
import { errorMessage, UserError } from '../../contracts/errors.ts';
import { Floor } from './floor.ts';
import { signals, type Outcome, type Report, type Task } from './protocol.ts';

type Jobs = Record<string, (bytes: Uint8Array, input: never) => unknown>;

class SetupError extends Error {}

const shared = workerData as Int32Array;
export const floor = new Floor(shared);
let tasksBegun = 0;

/** For loading a model: its time is not the message's, and neither is its failure. */
export async function settingUp<Value>(load: () => Promise<Value>): Promise<Value> {
  try {
    return await floor.unwatched(load);
  } catch (error) {
    throw new SetupError(errorMessage(error));
  }
}

async function attempt(jobs: Jobs, { job, bytes, input }: Task): Promise<Outcome> {
  await floor.take(++tasksBegun);
  if (Atomics.load(shared, signals.stop)) process.exit();
  try {
    // The bytes go on to hold other messages, so no result may be a view of them.
    return { value: await jobs[job]!(bytes, input as never) };
  } catch (error) {
    if (error instanceof SetupError) throw error;
    if (error instanceof UserError) return { problem: error.message, lasting: true };
    return { problem: `It could not be analysed: ${errorMessage(error)}.`, lasting: false };
  } finally {
    floor.leave();
  }
}

async function work(jobs: Jobs, tasks: Task[]): Promise<Report> {
  const start = performance.now();
  try {
    const outcomes: Outcome[] = [];
    while (outcomes.length < tasks.length) {
      const company = tasks.slice(outcomes.length, outcomes.length + floor.company);
      outcomes.push(...(await Promise.all(company.map((task) => attempt(jobs, task)))));
    }
    return { outcomes, milliseconds: performance.now() - start };
  } catch (error) {
    return { failure: errorMessage(error) };
  }
}

/** Runs the pool's batches in the order that they come. */
export function serve(jobs: Jobs): void {
  let turn = Promise.resolve();
  parentPort!.on('message', (tasks: Task[] | 'stop') => {
    turn = turn.then(async () => {
      if (tasks === 'stop') process.exit();
      parentPort!.postMessage(await work(jobs, tasks));
    });
  });
}
