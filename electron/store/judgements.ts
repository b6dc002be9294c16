import type { Verdict } from '../contracts/judgement.ts';
import type { Database } from './database.ts';
import type { EncodedJudgement } from './encode.ts';

/**
 * Readable messages whose verdict is provisional, or was reached in another context or with another
 * history of the sender. Provisional ones come first.
 */
export function findStale(db: Database, context: string, provisionalOnly: boolean): number[] {
  const readable = `judged != 'unreadable'`;
  if (provisionalOnly)
    return db.column(`SELECT id FROM messages WHERE context = '' AND ${readable}`);
  return db.column(
    `WITH history AS MATERIALIZED (SELECT sender, min(date) AS first FROM messages GROUP BY sender)
     SELECT id FROM messages m CROSS JOIN history h USING (sender)
     WHERE (context != ? OR first_heard IS NOT h.first) AND ${readable}
     ORDER BY context != '', id`,
    context,
  );
}

export interface JudgedMessage {
  analysis: string;
  judgement: string;
  verdict: Verdict;
  decided: 0 | 1;
}

export function readJudged(db: Database, id: number): JudgedMessage | undefined {
  return db.get(
    `SELECT analysis, judgement, verdict, decision IS NOT NULL AS decided
     FROM messages m JOIN details d ON d.message_id = m.id JOIN analyses a ON a.message_id = m.id
     WHERE m.id = ?`,
    id,
  );
}

export function saveJudgement(db: Database, id: number, judgement: EncodedJudgement): void {
  db.run('UPDATE details SET judgement = ? WHERE message_id = ?', judgement.judgement, id);
  db.run(
    'UPDATE messages SET judged = ?, risk = ?, kind = ?, cues = ? WHERE id = ?',
    ...[judgement.judged, judgement.risk, judgement.kind, judgement.cues, id],
  );
}

export function saveContext(db: Database, ids: number[], context: string): void {
  db.run(
    `UPDATE messages SET context = ?,
       first_heard = (SELECT min(date) FROM messages others WHERE others.sender = messages.sender)
     WHERE id IN (SELECT value FROM json_each(?))`,
    ...[context, JSON.stringify(ids)],
  );
}
