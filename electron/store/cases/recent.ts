import type { CaseDetails, RecentCase } from '../../contracts/api/cases.ts';
import type { Database } from '../database.ts';

const casesKept = 10;

export function recentCases(db: Database): RecentCase[] {
  return db.all(
    'SELECT id, path, name, opened_at AS openedAt FROM recent_cases ORDER BY opened_at DESC',
  );
}

export function rememberCase(db: Database, { path, name }: CaseDetails): void {
  db.run(
    `INSERT INTO recent_cases (path, name, opened_at) VALUES (?, ?, ?)
     ON CONFLICT (path) DO UPDATE SET name = excluded.name, opened_at = excluded.opened_at`,
    path,
    name,
    Date.now(),
  );
  for (const { id } of recentCases(db).slice(casesKept)) forgetCase(db, id);
}

export function forgetCase(db: Database, id: number): void {
  db.run('DELETE FROM recent_cases WHERE id = ?', id);
}
