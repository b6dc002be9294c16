import type { LogEntry, LogKind } from '../../contracts/api/cases.ts';
import type { Database } from '../database.ts';

export function addToLog(db: Database, kind: LogKind, text: string, sha256?: string): void {
  db.run(
    'INSERT INTO case_log (examiner, kind, text, sha256) SELECT examiner, ?, ?, ? FROM case_details',
    kind,
    text,
    sha256 ?? null,
  );
}

export interface LogRange {
  sha256?: string;
  offset: number;
  limit: number;
}

export function readLog(
  db: Database,
  { sha256, offset, limit }: LogRange,
): { total: number; entries: LogEntry[] } {
  const [where, values] = sha256 ? ['WHERE l.sha256 = ?', [sha256]] : ['', []];
  return {
    total: db.value<number>(`SELECT count(*) FROM case_log l ${where}`, ...values)!,
    entries: db.all(
      `SELECT l.*, (SELECT subject FROM messages m JOIN details ON message_id = m.id WHERE m.sha256 = l.sha256) AS subject
       FROM case_log l ${where} ORDER BY l.id DESC LIMIT ? OFFSET ?`,
      ...values,
      limit,
      offset,
    ),
  };
}

/** Logs each final verdict that differs from the one before it. */
export function logChangedVerdicts(db: Database): void {
  const isFinal = `(context != '' OR judged = 'unreadable')`;
  db.transaction(() => {
    db.run(
      `INSERT INTO case_log (examiner, kind, text, sha256, earlier, later)
       SELECT examiner, 'verdict',
         'Judged again.' || coalesce(' The earlier verdict came from Lurelight ' || app || ' with '
           || (SELECT group_concat(value, ' and ') FROM json_each(models)) || '.', ''),
         sha256, earlier.verdict, judged
       FROM case_details, case_verdicts earlier JOIN messages m ON m.id = message_id
         LEFT JOIN case_versions v ON v.version = earlier.version
       WHERE ${isFinal} AND earlier.verdict != judged`,
    );
    db.run(
      `INSERT OR REPLACE INTO case_verdicts
       SELECT m.id, judged, m.version FROM messages m LEFT JOIN case_verdicts earlier ON message_id = m.id
       WHERE ${isFinal} AND (earlier.verdict IS NOT judged OR earlier.version != m.version)`,
    );
  });
}

export function countLoggedVerdicts(db: Database): number {
  return db.value<number>(`SELECT count(*) FROM case_log WHERE kind = 'verdict'`)!;
}
