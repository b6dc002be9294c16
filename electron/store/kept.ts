import type { Database } from './database.ts';

export function keepMessage(db: Database, id: number, bytes: Uint8Array, tentative = false): void {
  db.run('INSERT OR IGNORE INTO kept_messages VALUES (?, ?, ?)', id, Number(tentative), bytes);
}

export function readKept(db: Database, id: number): Uint8Array | undefined {
  return db.value('SELECT bytes FROM kept_messages WHERE message_id = ?', id);
}

/** Keeps the tentative copies whose final verdict is a warning, and drops the others. */
export function settleKept(db: Database): void {
  const judged = `tentative AND (SELECT context != '' FROM messages WHERE id = message_id)`;
  db.transaction(() => {
    db.run(
      `DELETE FROM kept_messages
       WHERE ${judged} AND (SELECT severity >= 4 FROM messages WHERE id = message_id)`,
    );
    db.run(`UPDATE kept_messages SET tentative = 0 WHERE ${judged}`);
  });
}

/** The source's warnings that are not kept whole. */
export function findUnkeptWarnings(db: Database, sourceId: number): string[] {
  return db.column(
    `SELECT sha256 FROM messages m
     WHERE severity < 4 AND NOT EXISTS (SELECT 1 FROM kept_messages WHERE message_id = m.id)
       AND EXISTS (SELECT 1 FROM locations l JOIN containers c ON c.id = l.container_id
                   WHERE l.message_id = m.id AND c.source_id = ?)`,
    sourceId,
  );
}
