import type { Label } from '../contracts/analysis.ts';
import type { Verdict } from '../contracts/judgement.ts';
import type { Database } from './database.ts';

/** How many steps can be undone. */
const stepsKept = 200;

export interface Decision {
  sha256: string;
  label: Label;
  /** What the judge said when the user first decided. */
  originalVerdict: Verdict;
  decidedAt: number;
}

const columns = 'sha256, label, original_verdict AS originalVerdict, decided_at AS decidedAt';
const inStep = 'sha256 IN (SELECT sha256 FROM decision_steps WHERE step = ?)';

export function findDecision(db: Database, sha256: string): Decision | undefined {
  return db.get(`SELECT ${columns} FROM decisions WHERE sha256 = ?`, sha256);
}

function latestStep(db: Database): number {
  return db.value<number>('SELECT coalesce(max(step), 0) FROM decision_steps')!;
}

function applyStep(db: Database, step: number): void {
  db.run(
    `UPDATE messages SET decision = (SELECT label FROM decisions WHERE sha256 = messages.sha256)
     WHERE ${inStep}`,
    step,
  );
}

/** One step that `undoDecision` takes back whole. A null label withdraws. Returns how many. */
export function decide(db: Database, ids: number[], label: Label | null): number {
  return db.transaction(() => {
    const step = latestStep(db) + 1;
    const count = db.run(
      `INSERT INTO decision_steps
       SELECT ?, sha256, label, original_verdict, decided_at
       FROM messages LEFT JOIN decisions USING (sha256)
       WHERE id IN (SELECT value FROM json_each(?))`,
      [step, JSON.stringify(ids)],
    );
    if (label === null) db.run(`DELETE FROM decisions WHERE ${inStep}`, step);
    else {
      db.run(
        `INSERT INTO decisions SELECT sha256, ?, judged, ? FROM messages WHERE ${inStep}
         ON CONFLICT DO UPDATE SET label = excluded.label, decided_at = excluded.decided_at`,
        [label, Date.now(), step],
      );
    }
    applyStep(db, step);
    db.run('DELETE FROM decision_steps WHERE step <= ?', step - stepsKept);
    return count;
  });
}

/** Returns how many messages the latest step had decided. */
export function undoDecision(db: Database): number {
  return db.transaction(() => {
    const step = latestStep(db);
    db.run(
      `DELETE FROM decisions
       WHERE sha256 IN (SELECT sha256 FROM decision_steps WHERE step = ? AND label IS NULL)`,
      step,
    );
    db.run(
      `INSERT INTO decisions SELECT sha256, label, original_verdict, decided_at
       FROM decision_steps WHERE step = ? AND label IS NOT NULL
       ON CONFLICT DO UPDATE SET label = excluded.label, decided_at = excluded.decided_at`,
      step,
    );
    applyStep(db, step);
    return db.run('DELETE FROM decision_steps WHERE step = ?', step);
  });
}
