import type { Verdict } from '../contracts/judgement.ts';
import type { Database } from './database.ts';
import type { EncodedJudgement } from './encode.ts';

const readable = `judged != 'unreadable'`;
const provisional = `context = '' AND ${readable}`;

export function findProvisional(db: Database): number[] {
  return db.column(
    `SELECT id FROM messages INDEXED BY messages_provisional WHERE ${provisional} ORDER BY id`,
  );
}

/** New mail can be a sender's earliest, which changes what their other mail is judged on. */
export function unsettleSenders(db: Database): void {
  db.run(
    `WITH history AS MATERIALIZED (
       SELECT sender, (SELECT min(date) FROM messages WHERE sender = new.sender) AS first
       FROM (SELECT DISTINCT sender FROM messages WHERE ${provisional} AND sender != '') new)
     UPDATE messages SET context = '' WHERE id IN (
       SELECT id FROM history CROSS JOIN messages USING (sender)
       WHERE context != '' AND first_heard IS NOT first)`,
  );
}

/** Whether `findOutdated` would find nothing, without its walk through every message. */
export function isSettled(db: Database, context: string): boolean {
  return db.value('SELECT context FROM settled') === context;
}

/** Null once any verdict may have been reached in another context. */
export function setSettled(db: Database, context: string | null): void {
  db.transaction(() => {
    db.run('DELETE FROM settled');
    if (context === null) return;
    // Another pass, or another process, may have been judging at the same time.
    db.run(
      `INSERT INTO settled SELECT @context
       WHERE NOT EXISTS (SELECT 1 FROM messages WHERE context NOT IN ('', @context))`,
      { context },
    );
  });
}

/** Messages that were judged in another context, or with another history of their sender. */
export function findOutdated(db: Database, context: string): number[] {
  return db.column(
    `SELECT id FROM messages m WHERE context != '' AND ${readable} AND (context != ?
       OR first_heard IS NOT (SELECT min(date) FROM messages WHERE sender = m.sender))`,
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
  db.run('UPDATE messages SET judged = ?, risk = ?, kind = ?, cues = ? WHERE id = ?', [
    judgement.judged,
    judgement.risk,
    judgement.kind,
    judgement.cues,
    id,
  ]);
}

export function saveContext(db: Database, ids: number[], context: string): void {
  db.run('DELETE FROM settled WHERE context != ?', context);
  db.run(
    `UPDATE messages SET context = ?,
       first_heard = (SELECT min(date) FROM messages others WHERE others.sender = messages.sender)
     WHERE id IN (SELECT value FROM json_each(?))`,
    [context, JSON.stringify(ids)],
  );
}
