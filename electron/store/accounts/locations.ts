import type { Arrival } from '../../contracts/api/accounts.ts';
import type { Location } from '../../contracts/source.ts';
import { beginContainer, findContainer, saveLocation } from '../containers.ts';
import type { Database } from '../database.ts';

const copies = `containers c CROSS JOIN locations l ON l.container_id = c.id
  CROSS JOIN messages m ON m.id = l.message_id`;
const containerId = '(SELECT id FROM containers WHERE source_id = ? AND path = ?)';

/** `failed` marks a message whose analysis crashed or ran out of time. */
export function storedInFolder(
  db: Database,
  sourceId: number,
  path: string,
): { uid: number; pointer: string; version: string; failed: 0 | 1 }[] {
  return db.all(
    `SELECT position AS uid, pointer, version, version = '' AND judged = 'unreadable' AS failed
     FROM ${copies} WHERE source_id = ? AND path = ?`,
    sourceId,
    path,
  );
}

/** Only those with a server id, which ends the pointer. */
export function identifiedPointers(
  db: Database,
  sourceId: number,
  version: string,
): { pointer: string; id: number }[] {
  return db.all(
    `SELECT pointer, m.id FROM ${copies}
     WHERE source_id = ? AND substr(pointer, -1) != ' ' AND version = ?`,
    sourceId,
    version,
  );
}

export function deleteLocations(
  db: Database,
  sourceId: number,
  path: string,
  uids: number[],
): void {
  db.run(
    `DELETE FROM locations
     WHERE container_id = ${containerId} AND position IN (SELECT value FROM json_each(?))`,
    sourceId,
    path,
    JSON.stringify(uids),
  );
}

export function deleteFoldersExcept(db: Database, sourceId: number, paths: string[]): void {
  db.run(
    'DELETE FROM containers WHERE source_id = ? AND path NOT IN (SELECT value FROM json_each(?))',
    sourceId,
    JSON.stringify(paths),
  );
}

/** Makes the next sync look at the folder even if it has not changed. */
export function reopenFolder(db: Database, sourceId: number, path: string): void {
  db.run(`UPDATE containers SET complete = 0 WHERE id = ${containerId}`, sourceId, path);
}

/** Returns false if the message is not stored. */
export function addLocation(
  db: Database,
  sourceId: number,
  messageId: number,
  location: Location,
): boolean {
  const { path } = location;
  const id =
    findContainer(db, sourceId, path)?.id ??
    beginContainer(db, sourceId, { path, stamp: '', generation: 0 });
  return saveLocation(db, id, 0, messageId, location);
}

export function latestMessageId(db: Database): number {
  return db.value<number>('SELECT coalesce(max(id), 0) FROM messages')!;
}

/** Phishing stored since that message, but for what lies in Junk, Trash, Drafts or Sent. */
export function phishingAfter(
  db: Database,
  sourceId: number,
  messageId: number,
): (Arrival & { pointer: string })[] {
  const rows = db.all<Record<'sha256' | 'name' | 'address' | 'subject' | 'pointer', string>>(
    `SELECT sha256, sender_name AS name, sender AS address, subject, pointer
     FROM messages m CROSS JOIN locations l ON l.message_id = m.id
       CROSS JOIN containers c ON c.id = l.container_id CROSS JOIN details d ON d.message_id = m.id
     WHERE m.id > ? AND verdict = 'phishing' AND source_id = ? AND flags = '[]' GROUP BY m.id`,
    messageId,
    sourceId,
  );
  return rows.map(({ name, address, ...rest }) => ({ ...rest, from: { name, address } }));
}
