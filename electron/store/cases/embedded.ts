import type { Database } from '../database.ts';

export interface Embeddable {
  id: number;
  sha256: string;
}

export function countEmbedded(db: Database): { warnings: number; embedded: number } {
  return db.get(
    `SELECT count(*) AS warnings, count(message_id) AS embedded
     FROM messages LEFT JOIN kept_messages ON message_id = id WHERE severity < 4`,
  )!;
}

export function embeddedMessages(db: Database): Embeddable[] {
  return db.all('SELECT id, sha256 FROM kept_messages JOIN messages ON id = message_id');
}

/** Each with the path of one place that holds it. */
export function warningsToEmbed(db: Database): (Embeddable & { path: string })[] {
  return db.all(
    `SELECT id, sha256, (SELECT path FROM locations JOIN containers c ON c.id = container_id WHERE message_id = m.id) AS path
     FROM messages m WHERE severity < 4 AND id NOT IN (SELECT message_id FROM kept_messages)`,
  );
}

/** A copy of mail from a server stays: the case may have no other. */
export function dropEmbedded(db: Database): void {
  db.run(
    `DELETE FROM kept_messages WHERE EXISTS (
       SELECT 1 FROM locations l JOIN containers c ON c.id = l.container_id JOIN sources s ON s.id = c.source_id
       WHERE l.message_id = kept_messages.message_id AND s.kind = 'files')`,
  );
}
