import type { Source } from '../contracts/api/scans.ts';
import { deleteUnplacedMessages } from './analyses.ts';
import type { Database } from './database.ts';

export interface SourceName extends Pick<Source, 'path' | 'name' | 'kind'> {
  /** An account's own address. */
  ownAddress?: string;
}

export interface StoredSource extends Pick<Source, 'id' | 'path' | 'name' | 'kind'> {
  trustedServer: string;
}

const columns = 'id, path, name, kind, trusted_server AS trustedServer';

export function storedSources(db: Database): StoredSource[] {
  return db.all(`SELECT ${columns} FROM sources ORDER BY id`);
}

/** Adds the source if it is new, and marks it incomplete until `endSource`. */
export function beginSource(db: Database, source: SourceName): StoredSource {
  return db.transaction(() =>
    db.get<StoredSource>(
      `INSERT INTO sources (path, name, kind, own_address) VALUES (?, ?, ?, ?)
       ON CONFLICT (path) DO UPDATE
         SET name = excluded.name, own_address = excluded.own_address, complete = 0
       RETURNING ${columns}`,
      [source.path, source.name, source.kind, source.ownAddress ?? ''],
    ),
  )!;
}

export function endSource(db: Database, id: number, complete: boolean, problems: string[]): void {
  db.run('UPDATE sources SET complete = ?, problems = ?, scanned_at = ? WHERE id = ?', [
    Number(complete),
    JSON.stringify(problems),
    Date.now(),
    id,
  ]);
}

export function hasContainers(db: Database, id: number): boolean {
  return db.value('SELECT 1 FROM containers WHERE source_id = ?', id) !== undefined;
}

const messagesOfSource = `SELECT message_id
  FROM containers c JOIN locations l ON l.container_id = c.id WHERE c.source_id = ?`;

/** Forgets the source, and the messages that no other source holds. */
export function deleteSource(db: Database, id: number): void {
  db.transaction(() => {
    const held = db.column<number>(messagesOfSource, id);
    db.run('DELETE FROM sources WHERE id = ?', id);
    deleteUnplacedMessages(db, held);
  });
}

/** The source's messages are analysed again when it is next read. */
export function setTrustedServer(db: Database, id: number, server: string): void {
  db.transaction(() => {
    const changed = db.run(
      'UPDATE sources SET trusted_server = ? WHERE id = ? AND trusted_server != ?',
      [server, id, server],
    );
    if (changed === 0) return;
    db.run(`UPDATE messages SET version = '' WHERE id IN (${messagesOfSource})`, id);
  });
}
