import type { Analysis } from '../contracts/analysis.ts';
import type { Verdict } from '../contracts/judgement.ts';
import type { Channel } from '../contracts/message.ts';
import type { Database } from './database.ts';
import type { EncodedMessage } from './encode.ts';

export interface CacheKey {
  sha256: string;
  channel: Channel;
  version: string;
  variant: string;
}

export interface CacheEntry extends CacheKey {
  id: number;
  verdict: Verdict;
  risk: number;
}

export function findCached(db: Database, sha256: string): CacheEntry | undefined {
  return db.get(
    'SELECT id, sha256, channel, version, variant, verdict, risk FROM messages WHERE sha256 = ?',
    sha256,
  );
}

export function readAnalysis(db: Database, id: number): Analysis | null {
  const text = db.value<string>('SELECT analysis FROM analyses WHERE message_id = ?', id);
  return text === undefined ? null : (JSON.parse(text) as Analysis);
}

/** Stores a message with a provisional verdict, in place of any earlier analysis. Returns its id. */
export function saveMessage(db: Database, key: CacheKey, message: EncodedMessage): number {
  const id = db.value<number>(
    `INSERT INTO messages (sha256, channel, version, variant, sender, date, coverage, brand,
       recipients, judged, risk, kind, cues, decision)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, (SELECT label FROM decisions WHERE sha256 = ?))
     ON CONFLICT (sha256) DO UPDATE SET context = '', channel = excluded.channel,
       version = excluded.version, variant = excluded.variant, sender = excluded.sender,
       date = excluded.date, coverage = excluded.coverage, brand = excluded.brand,
       recipients = excluded.recipients, judged = excluded.judged, risk = excluded.risk,
       kind = excluded.kind, cues = excluded.cues
     RETURNING id`,
    ...[key.sha256, key.channel, key.version, key.variant],
    ...[message.sender, message.date, message.coverage, message.brand, message.recipients],
    ...[message.judged, message.risk, message.kind, message.cues, key.sha256],
  )!;
  db.run(
    `INSERT OR REPLACE INTO details (message_id, sender_name, subject, gaps, judgement)
     VALUES (?, ?, ?, ?, ?)`,
    ...[id, message.senderName, message.subject, message.gaps, message.judgement],
  );
  if (message.analysis === null) db.run('DELETE FROM analyses WHERE message_id = ?', id);
  else {
    db.run('INSERT OR REPLACE INTO analyses VALUES (?, ?)', id, message.analysis);
    db.run('INSERT OR IGNORE INTO unindexed VALUES (?)', id);
  }
  return id;
}

/** Forgets messages that no source holds any more. Decisions about them stay. */
export function deleteUnplacedMessages(db: Database): number {
  return db.run(
    `DELETE FROM messages WHERE id IN (
       SELECT id FROM messages
       WHERE NOT EXISTS (SELECT 1 FROM locations WHERE message_id = messages.id))`,
  );
}
