import { hash } from 'node:crypto';
import type { Database } from '../database.ts';

const thisHour = (): number => Math.floor(Date.now() / 3_600_000);
const mailboxOf = (url: string): string => hash('sha256', url.toLowerCase());

export function bytesInLastDay(db: Database, url: string): number {
  return db.value<number>(
    'SELECT total(bytes) FROM downloads WHERE mailbox = ? AND hour >= ?',
    mailboxOf(url),
    thisHour() - 24,
  )!;
}

export function addDownload(db: Database, url: string, bytes: number): void {
  db.run('DELETE FROM downloads WHERE hour < ?', thisHour() - 24);
  db.run(
    'INSERT INTO downloads VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET bytes = bytes + excluded.bytes',
    mailboxOf(url),
    thisHour(),
    bytes,
  );
}
