import type { Channel } from '../contracts/message.ts';
import type { Location } from '../contracts/source.ts';
import type { Database } from './database.ts';

export interface ContainerState {
  path: string;
  stamp: string;
  generation: number;
}

export interface StoredContainer extends ContainerState {
  id: number;
  complete: 0 | 1;
}

export function findContainer(
  db: Database,
  sourceId: number,
  path: string,
): StoredContainer | undefined {
  return db.get(
    'SELECT id, path, stamp, generation, complete FROM containers WHERE source_id = ? AND path = ?',
    [sourceId, path],
  );
}

/** How many messages the container holds, and how many of them another version analysed. */
export function countContents(
  db: Database,
  id: number,
  versions: Record<Channel, string>,
): { found: number; warnings: number; outdated: number } {
  return db.get(
    `SELECT count(*) AS found, total(severity < 4) AS warnings,
       total(version != iif(channel = 'sms', ?, ?)) AS outdated
     FROM locations l JOIN messages m ON m.id = l.message_id WHERE container_id = ?`,
    [versions.sms, versions.mail, id],
  )!;
}

/** Marks the container incomplete until `endContainer`, and returns its id. */
export function beginContainer(db: Database, sourceId: number, state: ContainerState): number {
  return db.value<number>(
    `INSERT INTO containers (source_id, path, stamp, generation) VALUES (?, ?, ?, ?)
     ON CONFLICT DO UPDATE SET stamp = excluded.stamp, generation = excluded.generation, complete = 0
     RETURNING id`,
    [sourceId, state.path, state.stamp, state.generation],
  )!;
}

/** Forgets the messages that only earlier content held. One that was read `whole` can be skipped. */
export function endContainer(db: Database, id: number, generation: number, whole: boolean): void {
  if (generation > 0) {
    db.run('DELETE FROM locations WHERE container_id = ? AND generation < ?', id, generation);
  }
  if (whole) db.run('UPDATE containers SET complete = 1 WHERE id = ?', id);
}

/** Forgets the source's containers but those with these ids, and those at or under these paths. */
export function deleteContainersExcept(
  db: Database,
  sourceId: number,
  ids: number[],
  paths: string[],
): void {
  db.run(
    `DELETE FROM containers WHERE source_id = ? AND id NOT IN (SELECT value FROM json_each(?))
       AND id NOT IN (
         SELECT c.id FROM json_each(?) CROSS JOIN containers c
         WHERE source_id = ? AND c.path BETWEEN value AND value || char(0x10ffff)
           AND substr(c.path, length(value) + 1, 1) IN ('', '/', '\\'))`,
    [sourceId, JSON.stringify(ids), JSON.stringify(paths), sourceId],
  );
}

/** Returns false if the message is not stored. */
export function saveLocation(
  db: Database,
  containerId: number,
  generation: number,
  messageId: number,
  { index, pointer, folder, labels, flags }: Location,
): boolean {
  const saved = db.run(
    `INSERT OR REPLACE INTO locations
       (container_id, position, generation, pointer, folder, labels, flags, message_id)
     SELECT ?, ?, ?, ?, ?, ?, ?, id FROM messages WHERE id = ?`,
    [containerId, index, generation, pointer, folder],
    [JSON.stringify(labels), JSON.stringify(flags), messageId],
  );
  return saved > 0;
}

/** Every file and server folder that mail was read from. */
export function containerPaths(db: Database): string[] {
  return db.column('SELECT DISTINCT path FROM containers');
}
