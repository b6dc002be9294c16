import { hash } from 'node:crypto';
import { stat } from 'node:fs/promises';
import type { MessageRecord } from '../../contracts/api/messages.ts';
import { UserError } from '../../contracts/errors.ts';
import type { Core } from '../core.ts';
import { tryReadBytes } from './stored.ts';

export interface Wanted {
  sha256: string;
  /** One of the files that hold it. */
  path: string;
  /** Its position there, so that the file is read in order. */
  index?: number;
}

type Original<One> = One & ({ bytes: Uint8Array } | { problem: string });

export function wantedOf({ row, locations: [first] }: MessageRecord): Wanted {
  return { sha256: row.sha256, path: first?.path ?? '', index: first?.index ?? 0 };
}

/** About the speed at which a file can be read from start to end. */
const bytesPerMillisecond = 200_000;
const fewestWorthAPass = 20;

/** Takes from `left` each message that one pass over its file finds unchanged. */
async function* inOnePass<One extends Wanted>(
  path: string,
  left: Map<string, One>,
  stopped: () => boolean,
): AsyncGenerator<Original<One>> {
  const { findContainers } = await import('../../sources/index.ts');
  try {
    for await (const container of findContainers(path)) {
      for await (const found of container.messages(() => {}, true)) {
        if (left.size === 0 || stopped()) return;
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
 * Each message's own bytes, checked against its hash, a file at a time. Ends early on closing.
 *
 * Reaching one message of a compressed archive costs all that lies before it. So messages are read
 * singly only while that promises to be quicker than one pass over the file.
 */
export async function* readOriginals<One extends Wanted>(
  core: Core,
  all: One[],
  signal?: AbortSignal,
): AsyncGenerator<Original<One>> {
  const stopped = (): boolean => core.closed || signal?.aborted === true;
  for (const [path, inFile] of Map.groupBy(all, (one) => one.path)) {
    inFile.sort((a, b) => (a.index ?? 0) - (b.index ?? 0));
    const left = new Map(inFile.map((one) => [one.sha256, one]));
    const file = left.size >= fewestWorthAPass ? await stat(path).catch(() => null) : null;
    let onePass = file ? file.size / bytesPerMillisecond : Infinity;
    let previous = 0;
    for (const wanted of left.values()) {
      signal?.throwIfAborted();
      if (core.closed) return;
      left.delete(wanted.sha256);
      const started = performance.now();
      const outcome = await tryReadBytes(core, wanted.sha256);
      const took = performance.now() - started;
      // One slow read may be only a pause.
      const rest = Math.min(took, previous) * left.size;
      previous = took;
      yield { ...wanted, ...outcome };
      if (rest < onePass) continue;
      onePass = Infinity;
      yield* inOnePass(path, left, stopped);
    }
  }
}
