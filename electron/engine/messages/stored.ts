import { hash } from 'node:crypto';
import { errorMessage, UserError } from '../../contracts/errors.ts';
import type { Location } from '../../contracts/source.ts';
import { findCached, type CacheEntry } from '../../store/analyses.ts';
import { readKept } from '../../store/kept.ts';
import { readLocations } from '../../store/records.ts';
import type { Reading } from '../analysis/jobs.ts';
import type { Core } from '../core.ts';

/** Copies of one message can be countless, and if this many have gone, so have the rest. */
const locationsTried = 20;

export function findStored(core: Core, sha256: string): CacheEntry {
  const stored = findCached(core.db, sha256);
  if (!stored) throw new UserError(`No stored message has the hash ${sha256}.`);
  return stored;
}

/** What the scan knew beyond the bytes, which a worker needs to read them in the same way. */
export function readingOf({ channel, variant }: CacheEntry): Reading {
  return { ...(JSON.parse(variant || '{}') as Partial<Reading>), channel };
}

async function readAt(core: Core, location: Location): Promise<Uint8Array> {
  for (const reader of core.hooks.readers) {
    const reading = reader(location);
    if (reading) return reading;
  }
  const { readMessageAt } = await import('../../sources/index.ts');
  return readMessageAt(location);
}

/** The message's own bytes, or a `UserError` that says why no copy of them can be had. */
export async function readBytes(core: Core, sha256: string): Promise<Uint8Array> {
  const { id } = findStored(core, sha256);
  const kept = readKept(core.db, id);
  if (kept) return kept;
  let problem: string | undefined;
  for (const location of readLocations(core.db, id).slice(0, locationsTried)) {
    try {
      const bytes = await readAt(core, location);
      if (hash('sha256', bytes) === sha256) return bytes;
      problem ??= `${location.path} has changed since it was scanned. Scan it again.`;
    } catch (error) {
      problem ??= errorMessage(error);
    }
  }
  throw new UserError(problem ?? 'No source holds this message any more.');
}

export async function tryReadBytes(
  core: Core,
  sha256: string,
): Promise<{ bytes: Uint8Array } | { problem: string }> {
  try {
    return { bytes: await readBytes(core, sha256) };
  } catch (error) {
    if (error instanceof UserError) return { problem: error.message };
    throw error;
  }
}
