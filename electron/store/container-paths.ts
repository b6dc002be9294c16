import type { Database } from './database.ts';

/** Every file and server folder that mail was read from. */
export function containerPaths(db: Database): string[] {
  return db.column('SELECT DISTINCT path FROM containers');
}
