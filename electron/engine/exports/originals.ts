import { hash } from 'node:crypto';
import { stat } from 'node:fs/promises';
import type { MessageRecord } from '../../contracts/api/messages.ts';
import { UserError } from '../../contracts/errors.ts';
import { findContainers } from '../../sources/index.ts';
import { readBytes } from '../messages/stored.ts';
import type { ExportJob } from './job.ts';

export interface Wanted {
  sha256: string;
  date: number | null;
  subject: string;
  path: string;
  index: number;
}

export type Original = Wanted & ({ bytes: Uint8Array } | { problem: string });

/** About the speed at which a file can be read from start to end. */
const bytesPerMillisecond = 100_000;
const fewestWorthAPass = 20;

export function wantedOf({ row: { sha256, date, subject }, locations }: MessageRecord): Wanted {
  return { sha256, date, subject, path: locations[0]?.path ?? '', index: locations[0]?.index ?? 0 };
}

/** Takes from `left` each message that one pass over its file finds unchanged. */
async function* inOnePass(
  job: ExportJob,
  path: string,
  left: Map<string, Wanted>,
): AsyncGenerator<Original> {
  try {
    for await (const container of findContainers(path)) {
      for await (const found of container.messages(() => {}, true)) {
        if (left.size === 0 || job.signal.aborted) return;
        if (!('bytes' in found)) continue;
        const wanted = left.get(hash('sha256', found.bytes));
        if (wanted && left.delete(wanted.sha256))
          yield { ...wanted, bytes: Buffer.from(found.bytes) };
      }
    }
  } catch (error) {
    // What is left is tried singly, which also looks at other copies and names the cause.
    if (!(error instanceof UserError)) throw error;
  }
}

/**
 * Reaching one message of a compressed archive costs all that lies before it. So messages are read
 * singly only until that has taken as long as one pass over the file would.
 */
async function* fromFile(job: ExportJob, path: string, all: Wanted[]): AsyncGenerator<Original> {
  const left = new Map(all.toSorted((a, b) => a.index - b.index).map((one) => [one.sha256, one]));
  const file = left.size >= fewestWorthAPass ? await stat(path).catch(() => null) : null;
  let allowance = file ? file.size / bytesPerMillisecond : Infinity;
  for (const wanted of left.values()) {
    job.signal.throwIfAborted();
    left.delete(wanted.sha256);
    const started = performance.now();
    const outcome = await readBytes(job.core, wanted.sha256).then(
      (bytes) => ({ bytes }),
      (error: unknown) => {
        if (error instanceof UserError) return { problem: error.message };
        throw error;
      },
    );
    allowance -= performance.now() - started;
    yield { ...wanted, ...outcome };
    if (allowance > 0) continue;
    allowance = Infinity;
    yield* inOnePass(job, path, left);
  }
}

/** Each message's own bytes, checked against its hash, in the order of its file. */
export async function* readOriginals(job: ExportJob, wanted: Wanted[]): AsyncGenerator<Original> {
  for (const [path, inFile] of Map.groupBy(wanted, (one) => one.path)) {
    yield* fromFile(job, path, inFile);
  }
}
