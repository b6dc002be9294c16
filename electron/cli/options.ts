import { existsSync } from 'node:fs';
import { InvalidArgumentError, Option } from 'commander';
import { UserError } from '../contracts/errors.ts';
import { verdicts, type Verdict } from '../contracts/judgement.ts';
import type { Engine, EngineOptions } from '../engine/index.ts';
import { defaultDatabase } from '../engine/paths.ts';

export type RowFormat = 'table' | 'jsonl' | 'csv';

export function formatOption(): Option {
  return new Option('--format <format>', 'how to print the results')
    .choices(['table', 'jsonl', 'csv'])
    .default('table');
}

export function modelOption(): Option {
  return new Option('--model <name>', 'a model or the folder of a pack (default: auto)');
}

export function failOnOption(): Option {
  return new Option('--fail-on <verdict>', 'exit with 1 on this verdict or a worse one').choices(
    verdicts,
  );
}

export function failsOn(threshold: Verdict | undefined, verdict: Verdict): boolean {
  return threshold !== undefined && verdicts.indexOf(verdict) <= verdicts.indexOf(threshold);
}

export function parseWorkers(text: string): number {
  if (!/^\d+$/.test(text) || +text < 1 || +text > 64) {
    throw new InvalidArgumentError('Give a whole number from 1 to 64.');
  }
  return Number(text);
}

export function parseHash(text: string): string {
  if (!/^[0-9a-f]{64}$/i.test(text)) throw new InvalidArgumentError('Give 64 hexadecimal digits.');
  return text.toLowerCase();
}

const dayMs = 24 * 60 * 60 * 1000;

/** ISO 8601, as 01/02/2024 is two different days, or `7d` for a week ago. Days begin at midnight UTC. */
export function parseDate(text: string): number {
  if (/^\d{1,4}d$/.test(text)) return (Math.floor(Date.now() / dayMs) - parseInt(text, 10)) * dayMs;
  const day = /^\d{4}-\d\d-\d\d(?=$|T)/.exec(text)?.[0];
  const time = Date.parse(text);
  // `Date` would take 30 February for a day in March.
  if (!day || Number.isNaN(time) || !new Date(day).toISOString().startsWith(day)) {
    throw new InvalidArgumentError('Give a date as YYYY-MM-DD, or days ago as 7d.');
  }
  return time;
}

/** For commands that read a database, where a mistyped name must not make an empty one. */
export function existingDatabase(path: string = defaultDatabase()): string {
  if (!existsSync(path)) throw new UserError(`${path}: There is no such database.`);
  return path;
}

export async function withEngine<Result>(
  options: EngineOptions,
  work: (engine: Engine) => Promise<Result>,
): Promise<Result> {
  const engine = (await import('../engine/index.ts')).openEngine(options);
  try {
    return await work(engine);
  } finally {
    await engine.close();
  }
}
