import type { Correction, Learning } from '../contracts/api/learning.ts';
import type { Database } from './database.ts';

export function countLearning(
  db: Database,
): Pick<Learning, 'corrections' | 'lessons' | 'influenced'> {
  return db.get(
    `SELECT (SELECT count(*) FROM decisions) AS corrections, (SELECT count(*) FROM lessons) AS lessons,
       (SELECT count(*) FROM messages
        WHERE decision IS NULL AND instr(cues, ' like-your-corrections ')) AS influenced`,
  )!;
}

export function latestCorrections(db: Database, limit: number): Correction[] {
  return db
    .all<Omit<Correction, 'stored'> & { stored: number }>(
      `SELECT d.sha256, d.label, original_verdict AS originalVerdict, decided_at AS decidedAt,
         coalesce(m.sender, l.sender, '') AS sender,
         coalesce(details.preview, details.subject, l.subject, '') AS subject,
         m.id NOTNULL AS stored
       FROM (SELECT * FROM decisions ORDER BY decided_at DESC, sha256 LIMIT ?) d
       LEFT JOIN lessons l USING (sha256) LEFT JOIN messages m USING (sha256)
       LEFT JOIN details ON message_id = m.id
       ORDER BY decided_at DESC, d.sha256`,
      limit,
    )
    .map((row) => ({ ...row, stored: row.stored === 1 }));
}

/** For a decision whose message has gone, which undo steps cannot name. */
export function deleteDecision(db: Database, sha256: string): void {
  db.run('DELETE FROM decisions WHERE sha256 = ?', sha256);
}

export function deleteAllDecisions(db: Database): void {
  db.run('DELETE FROM decisions');
  db.run('DELETE FROM decision_steps');
  db.run('UPDATE messages SET decision = NULL WHERE decision NOTNULL');
}

/**
 * Uncertainty sampling: the judge's doubt about a message, times how many near-copies its answer
 * would settle. One a campaign and one a sender, so that no answer repeats another.
 */
export function findInformative(db: Database, limit: number): { id: number; copies: number }[] {
  return db.all(
    `WITH campaigns AS (
       SELECT id, sender, count(*) AS copies, max(risk * (1 - risk)) * (1 + ln(count(*))) AS worth
       FROM messages WHERE decision IS NULL AND risk BETWEEN 0.02 AND 0.98
       GROUP BY coalesce(campaign, id))
     SELECT id, copies, max(worth) AS best FROM campaigns GROUP BY sender ORDER BY best DESC, id LIMIT ?`,
    limit,
  );
}
