import * as v from 'valibot';
import type { Verdict } from '../judgement.ts';
import { count, paging, sha256Schema } from './fields.ts';

export const caseExtension = 'lurecase';

const path = v.pipe(v.string(), v.nonEmpty());
const line = v.pipe(v.string(), v.trim(), v.maxLength(200));
const details = {
  name: v.pipe(line, v.nonEmpty('A case needs a name.')),
  /** Whose name goes on the log's entries from now on. */
  examiner: line,
  embeds: v.boolean(),
};

/** While a case is open, every other request works on it, in place of the user's own mail. */
export const workspaceRequests = {
  'cases.create': v.strictObject({ path, ...details }),
  'cases.open': v.strictObject({ path }),
  'cases.recent': v.strictObject({}),
  'cases.reopen': v.strictObject({ id: count }),
  /** Takes it off the list of recent cases; its file is left alone. */
  'cases.forget': v.strictObject({ id: count }),
  'cases.close': v.strictObject({}),
};

export interface WorkspaceReplies {
  'cases.create': void;
  'cases.open': void;
  'cases.recent': RecentCase[];
  'cases.reopen': void;
  'cases.forget': void;
  'cases.close': void;
}

export const caseRequests = {
  'case.get': v.strictObject({}),
  'case.describe': v.strictObject({}),
  'case.update': v.partial(v.strictObject(details)),
  'case.note': v.strictObject({
    text: v.pipe(v.string(), v.trim(), v.nonEmpty('A note cannot be empty.'), v.maxLength(100_000)),
    sha256: v.optional(sha256Schema),
  }),
  /** Newest first. */
  'case.log': v.strictObject({ sha256: v.optional(sha256Schema), ...paging }),
  'case.verify': v.strictObject({}),
  /** Tells the case where a source now lies. Refused unless every file there has its hash. */
  'case.relocate': v.strictObject({ source: count, path }),
  /** Brings every verdict up to date with this release and the chosen model. */
  'case.reanalyse': v.strictObject({}),
  /** Stops verifying or relocating. */
  'case.cancel': v.strictObject({}),
};

export interface CaseReplies extends WorkspaceReplies {
  /** Null unless the database is a case. */
  'case.get': CaseDetails | null;
  'case.describe': CaseDescription;
  'case.update': void;
  'case.note': void;
  'case.log': { total: number; entries: LogEntry[] };
  'case.verify': Verification;
  'case.relocate': void;
  'case.reanalyse': { analysed: number; changed: number; problems: string[] };
  'case.cancel': void;
}

export interface RecentCase {
  id: number;
  path: string;
  name: string;
  openedAt: number;
}

export interface CaseDetails {
  path: string;
  name: string;
  examiner: string;
  embeds: boolean;
  createdAt: number;
}

export interface CaseSource {
  id: number;
  path: string;
  name: string;
  /** Of the file; for a folder, of the list of its files' hashes. Empty for a mail server. */
  sha256: string;
  isFolder: boolean;
  files: number;
  bytes: number;
}

/** What analysed some of a case's messages. */
export interface Provenance {
  app: string;
  /** Each a pack's name and version. */
  models: string[];
}

export interface CaseDescription extends CaseDetails {
  sources: CaseSource[];
  versions: (Provenance & { messages: number })[];
  /** Whether this release or the chosen model could give other verdicts. */
  outdated: boolean;
  warnings: number;
  /** How many of the warnings the file holds whole. */
  embedded: number;
}

export type LogKind = 'case' | 'source' | 'note' | 'decision' | 'verdict' | 'verification';

export interface LogEntry {
  id: number;
  /** ISO 8601, in UTC. */
  time: string;
  examiner: string;
  kind: LogKind;
  text: string;
  /** The message that it is about, if any. */
  sha256: string | null;
  subject: string | null;
  earlier: Verdict | null;
  later: Verdict | null;
}

export interface Discrepancy {
  /** Null for a message that is embedded in the case. */
  source: number | null;
  path: string;
  finding: 'changed' | 'missing' | 'unreadable' | 'added';
}

export interface Verification {
  /** Files and embedded messages that have the hash on record. */
  matching: number;
  discrepancies: Discrepancy[];
}

export const findingTexts: Record<Discrepancy['finding'], string> = {
  changed: 'has changed',
  missing: 'is missing',
  unreadable: 'cannot be read',
  added: 'is not in the case',
};
