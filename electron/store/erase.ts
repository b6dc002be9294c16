import type { Database } from './database.ts';

export function databaseBytes(db: Database): number {
  return db.value<number>(
    'SELECT page_count * page_size FROM pragma_page_count, pragma_page_size',
  )!;
}

/** Leaves nothing of deleted mail in the search index or the journal. */
export function scrub(db: Database): void {
  db.transaction(() => {
    db.run(`INSERT INTO search (search) VALUES ('optimize')`);
    db.run(
      'DELETE FROM campaigns WHERE id NOT IN (SELECT campaign FROM messages WHERE campaign NOTNULL)',
    );
    db.run('DELETE FROM campaign_bands WHERE campaign NOT IN (SELECT id FROM campaigns)');
  });
  db.exec('PRAGMA wal_checkpoint(TRUNCATE)');
}

/** Empties every table and gives the space back. The file stays, as another process may have it open. */
export function eraseEverything(db: Database): void {
  const tables = db.column<string>(
    `SELECT name FROM pragma_table_list
     WHERE schema = 'main' AND type = 'table' AND name NOT LIKE 'sqlite%'`,
  );
  db.exec('PRAGMA foreign_keys = OFF');
  try {
    db.transaction(() => {
      db.run(`INSERT INTO search (search) VALUES ('delete-all')`);
      for (const table of tables) db.run(`DELETE FROM "${table}"`);
    });
  } finally {
    db.exec('PRAGMA foreign_keys = ON');
  }
  db.exec('VACUUM; PRAGMA wal_checkpoint(TRUNCATE)');
}
