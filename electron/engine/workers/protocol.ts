export interface Task {
  job: string;
  bytes: Uint8Array;
  input: unknown;
}

/** A problem that is not `lasting` may not recur, so it is never cached. */
export type Outcome<Value = unknown> = { value: Value } | { problem: string; lasting: boolean };

/** Outcomes come in the order of the tasks. After a `failure`, no message could be analysed. */
export type Report = { outcomes: Outcome[]; milliseconds: number } | { failure: string };

/** Positions in the memory that a worker shares with its pool, which outlasts a hang or a crash. */
export const signals = {
  /** The number of the task in hand, counted from 1 since the worker began; 0 between tasks. */
  task: 0,
  /** Set by the pool, to have the worker leave after the task in hand. */
  stop: 1,
} as const;
