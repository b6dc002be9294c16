import * as v from 'valibot';
import type { VerdictCounts } from '../judgement.ts';
import { integer as id } from './fields.ts';

export const scanRequests = {
  /** Resolves when the scan has ended and its rows are final. */
  'scan.start': v.strictObject({ paths: v.pipe(v.array(v.string()), v.minLength(1)) }),
  'scan.sample': v.strictObject({}),
  'scan.cancel': v.strictObject({}),
  'sources.list': v.strictObject({}),
  /** Reads a stored file or folder again, or all of them; this resumes a cancelled scan. */
  'sources.rescan': v.strictObject({ id: v.optional(id) }),
  /** Forgets the source and its messages; its files are left alone. */
  'sources.remove': v.strictObject({ id }),
  /** An empty server goes back to inferring it. */
  'sources.trustServer': v.strictObject({ id, server: v.string() }),
};

export interface ScanReplies {
  'scan.start': ScanResult;
  'scan.sample': ScanResult;
  'scan.cancel': void;
  'sources.list': Source[];
  'sources.rescan': ScanResult;
  'sources.remove': void;
  'sources.trustServer': void;
}

export interface ScanProgress {
  path: string;
  /** From 0 to 1. */
  fraction: number;
  found: number;
  warnings: number;
  perSecond: number;
}

export interface ScanResult {
  cancelled: boolean;
  /** Without the paths that are missing or hold no mail. */
  sources: Source[];
  /** Everything that could not be read to its end, one sentence each. */
  problems: string[];
  verdicts: VerdictCounts;
  /** Messages that were not in the cache. */
  analysed: number;
  seconds: number;
}

/** A file, folder or account. `found` is always `scanned + partlyScanned + unreadable`. */
export interface Source {
  id: number;
  path: string;
  name: string;
  kind: 'files' | 'account';
  /** False while it is being read, and after a cancelled or failed scan. */
  complete: boolean;
  found: number;
  scanned: number;
  partlyScanned: number;
  unreadable: number;
  warnings: number;
  /** Why messages are unreadable or partly scanned. */
  shortfalls: { reason: string; count: number }[];
  /** Files or folders that could not be read to their end, one sentence each. */
  problems: string[];
  folders: string[];
  trustedServer: string;
  scannedAt: number | null;
}
