import { findCached } from '../../store/analyses.ts';
import { findUnkeptWarnings, keepMessage } from '../../store/kept.ts';
import type { Core } from '../core.ts';
import { readBytes } from '../messages/stored.ts';

/**
 * A scan keeps what looks dangerous as it passes. This fetches what became a warning later, by a
 * decision or a setting, so that it too can be read offline. None in `tried` is asked for again.
 */
export async function keepWarnings(
  core: Core,
  sourceId: number,
  tried: Set<string>,
  signal: AbortSignal,
): Promise<void> {
  for (const sha256 of findUnkeptWarnings(core.db, sourceId)) {
    if (tried.has(sha256)) continue;
    tried.add(sha256);
    const bytes = await readBytes(core, sha256).catch(() => null);
    if (!bytes || signal.aborted) return;
    const stored = findCached(core.db, sha256);
    if (stored) keepMessage(core.db, stored.id, bytes);
  }
}
