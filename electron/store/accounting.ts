import type { Source } from '../contracts/api/scans.ts';
import { verdicts, type Verdict } from '../contracts/judgement.ts';
import type { Database } from './database.ts';
import { remembering } from './remember.ts';

const shortfallsListed = 50;

export function countByVerdict(counts: { key: string; count: number }[]): Record<Verdict, number> {
  const entries = verdicts.map((key) => [key, counts.find((row) => row.key === key)?.count ?? 0]);
  return Object.fromEntries(entries) as Record<Verdict, number>;
}

/** Counts copies, as every other figure about a source does. */
export function countSourceVerdicts(db: Database, ids: number[]): Record<Verdict, number> {
  return countByVerdict(
    db.all(
      `SELECT verdict AS key, count(*) AS count
       FROM containers c JOIN locations l ON l.container_id = c.id
         JOIN messages m ON m.id = l.message_id
       WHERE source_id IN (SELECT value FROM json_each(?)) GROUP BY verdict`,
      JSON.stringify(ids),
    ),
  );
}

/** Starts from the few messages of interest, never from the source's many locations. */
const copies = `messages m CROSS JOIN locations l ON l.message_id = m.id
  CROSS JOIN containers c ON c.id = l.container_id`;

/** A gap without its file's name, so that a hundred locked invoices are one reason. */
const cause = `iif(gap.value LIKE '“%” was not fully inspected: %',
  'An attachment' || substr(gap.value, instr(gap.value, '” was not fully inspected: ') + 1), gap.value)`;

interface SourceColumns extends Pick<Source, 'id' | 'path' | 'name' | 'kind'> {
  complete: 0 | 1;
  problems: string;
  trustedServer: string;
  scannedAt: number | null;
}

function accountFor(db: Database, source: SourceColumns): Source {
  const { found, folders } = db.get<{ found: number; folders: string }>(
    `SELECT count(*) AS found, json_group_array(DISTINCT folder) AS folders
     FROM containers c JOIN locations l ON l.container_id = c.id WHERE source_id = ?`,
    source.id,
  )!;
  const { short, unreadable } = db.get<{ short: number; unreadable: number }>(
    `SELECT count(*) AS short, total(judged = 'unreadable') AS unreadable
     FROM ${copies} WHERE coverage = 'partial' AND source_id = ?`,
    source.id,
  )!;
  return {
    ...source,
    complete: source.complete === 1,
    problems: db.parse<string[]>(source.problems),
    folders: db.parse<string[]>(folders).filter(Boolean).sort(),
    found,
    scanned: found - short,
    partlyScanned: short - unreadable,
    unreadable,
    warnings: db.value<number>(
      `SELECT count(*) FROM ${copies} WHERE severity < 4 AND source_id = ?`,
      source.id,
    )!,
    shortfalls: db.all(
      `SELECT ${cause} AS reason, count(DISTINCT l.container_id || '/' || l.position) AS count
       FROM ${copies} CROSS JOIN details d ON d.message_id = m.id CROSS JOIN json_each(d.gaps) gap
       WHERE coverage = 'partial' AND source_id = ?
       GROUP BY reason ORDER BY count DESC, reason LIMIT ${shortfallsListed}`,
      source.id,
    ),
  };
}

export const describeSources: (db: Database) => Source[] = remembering((db) =>
  db
    .all<SourceColumns>(
      `SELECT id, path, name, kind, complete, problems, trusted_server AS trustedServer,
         scanned_at AS scannedAt FROM sources ORDER BY id`,
    )
    .map((source) => accountFor(db, source)),
);
