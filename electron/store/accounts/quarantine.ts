import type { QuarantineEntry } from '../../contracts/api/accounts.ts';
import type { Filter } from '../../contracts/api/messages.ts';
import type { Database } from '../database.ts';
import { filterCondition } from '../filter.ts';

export interface Move {
  accountId: number;
  sha256: string;
  fromFolder: string;
  toFolder: string;
  uidValidity: string;
  uid: number;
}

/** The matching messages that have a copy in the account which is not in quarantine already. */
export function findMovable(db: Database, accountId: number, filter: Filter): string[] {
  const { sql, values } = filterCondition(filter);
  return db.column(
    `SELECT sha256 FROM messages m WHERE ${sql} AND EXISTS (
       SELECT 1 FROM locations l CROSS JOIN containers c ON c.id = l.container_id
         CROSS JOIN sources s ON s.id = c.source_id CROSS JOIN accounts a ON a.url = s.path
       WHERE l.message_id = m.id AND a.id = ? AND NOT EXISTS (
         SELECT 1 FROM quarantine_log q WHERE q.sha256 = m.sha256 AND restored_at IS NULL
           AND account_id = a.id AND to_folder = l.folder))`,
    ...values,
    accountId,
  );
}

export function findQuarantined(db: Database, filter: Filter): number[] {
  const { sql, values } = filterCondition(filter);
  return db.column(
    `SELECT id FROM quarantine_log q WHERE restored_at IS NULL
       AND EXISTS (SELECT 1 FROM messages m WHERE m.sha256 = q.sha256 AND ${sql})`,
    ...values,
  );
}

export function lastQuarantineFolder(db: Database, accountId: number): string {
  const sql = 'SELECT to_folder FROM quarantine_log WHERE account_id = ? ORDER BY id DESC LIMIT 1';
  return db.value<string>(sql, accountId) ?? '';
}

/** Returns the entry's id. */
export function logMove(db: Database, move: Move, sender: string, subject: string): number {
  return db.value<number>(
    'INSERT INTO quarantine_log VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL) RETURNING id',
    move.accountId,
    move.sha256,
    sender,
    subject,
    move.fromFolder,
    move.toFolder,
    move.uidValidity,
    move.uid,
    Date.now(),
  )!;
}

export function unrestoredMoves(db: Database, ids: number[]): (Move & { id: number })[] {
  return db.all(
    `SELECT id, account_id AS accountId, sha256, from_folder AS fromFolder, to_folder AS toFolder,
       to_uid_validity AS uidValidity, to_uid AS uid
     FROM quarantine_log WHERE restored_at IS NULL AND id IN (SELECT value FROM json_each(?))`,
    JSON.stringify(ids),
  );
}

export function logRestore(db: Database, id: number): void {
  db.run('UPDATE quarantine_log SET restored_at = ? WHERE id = ?', Date.now(), id);
}

export function readQuarantineLog(
  db: Database,
  offset: number,
  limit: number,
): { total: number; entries: QuarantineEntry[] } {
  return {
    total: db.value<number>('SELECT count(*) FROM quarantine_log')!,
    entries: db.all(
      `SELECT q.id, settings ->> 'name' AS account, sha256, sender, subject,
         from_folder AS fromFolder, to_folder AS toFolder, moved_at AS movedAt,
         restored_at AS restoredAt
       FROM quarantine_log q JOIN accounts a ON a.id = account_id
       ORDER BY q.id DESC LIMIT ? OFFSET ?`,
      limit,
      offset,
    ),
  };
}
