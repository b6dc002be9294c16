import type { Database } from '../database.ts';

export interface CaseFile {
  /** Its path below the source, with slashes; empty if the source is the file itself. */
  name: string;
  bytes: number;
  sha256: string;
}

export function caseFiles(db: Database, sourceId: number): CaseFile[] {
  return db.all(
    'SELECT name, bytes, sha256 FROM case_files WHERE source_id = ? ORDER BY name',
    sourceId,
  );
}

export function recordedHash(db: Database, sourceId: number, name: string): string | undefined {
  return db.value('SELECT sha256 FROM case_files WHERE source_id = ? AND name = ?', sourceId, name);
}

export function recordFile(
  db: Database,
  sourceId: number,
  { name, bytes, sha256 }: CaseFile,
): void {
  db.run('INSERT INTO case_files VALUES (?, ?, ?, ?)', sourceId, name, bytes, sha256);
}

export function moveSource(
  db: Database,
  sourceId: number,
  path: string,
  move: (path: string) => string,
): void {
  db.transaction(() => {
    db.run('UPDATE sources SET path = ? WHERE id = ?', path, sourceId);
    const containers = db.all<{ id: number; path: string }>(
      'SELECT id, path FROM containers WHERE source_id = ?',
      sourceId,
    );
    for (const { id, path } of containers)
      db.run('UPDATE containers SET path = ? WHERE id = ?', move(path), id);
  });
}
