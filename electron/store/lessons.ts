import type { Label, Summary } from '../contracts/analysis.ts';
import type { Lesson, Profile } from '../contracts/learning.ts';
import type { Database } from './database.ts';

export function lessonsRevision(db: Database): string | undefined {
  return db.value('SELECT token FROM lessons_revision');
}

export function readLessons(db: Database): Lesson[] {
  return db
    .all<{ sha256: string; label: Label; profile: string }>(
      'SELECT sha256, label, profile FROM lessons ORDER BY sha256',
    )
    .map((row) => ({ ...row, profile: db.parse<Profile>(row.profile) }));
}

export function hasUnlearned(db: Database): boolean {
  return db.value('SELECT 1 FROM unlearned') !== undefined;
}

/** Newly decided messages, those that the judge got wrong first. */
export function findTeachable(
  db: Database,
  most: number,
): { id: number; sha256: string; label: Label }[] {
  return db.all(
    `SELECT id, sha256, label FROM decisions JOIN messages USING (sha256)
     WHERE sha256 IN unlearned AND sha256 NOT IN (SELECT sha256 FROM lessons) AND judged != 'unreadable'
     ORDER BY label = original_verdict, sha256 LIMIT ?`,
    most,
  );
}

export function addLesson(
  db: Database,
  { sha256, label, profile }: Lesson,
  summary: Summary,
): void {
  db.run(
    'INSERT INTO lessons (sha256, label, sender, subject, profile) VALUES (?, ?, ?, ?, ?)',
    sha256,
    label,
    summary.from.address,
    summary.subject,
    JSON.stringify(profile),
  );
}

/** Follows withdrawn and changed decisions, keeps the newest lessons, and empties the queue. */
export function closeLearning(db: Database, lessonsKept: number): void {
  db.run(
    'DELETE FROM lessons WHERE NOT EXISTS (SELECT 1 FROM decisions WHERE sha256 = lessons.sha256)',
  );
  db.run(
    `UPDATE lessons SET label = decisions.label FROM decisions
     WHERE decisions.sha256 = lessons.sha256 AND decisions.label != lessons.label`,
  );
  db.run(
    'DELETE FROM lessons WHERE id NOT IN (SELECT id FROM lessons ORDER BY id DESC LIMIT ?)',
    lessonsKept,
  );
  db.run('DELETE FROM unlearned');
  db.run('INSERT OR REPLACE INTO lessons_revision VALUES (1, hex(randomblob(8)))');
}

export function dropLessons(db: Database): void {
  db.run('DELETE FROM lessons');
}
