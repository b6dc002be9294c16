import type { Summary } from '../contracts/analysis.ts';
import type { Database } from './database.ts';

/** Scripts written without spaces. Each character is a token, and a word is a phrase of them. */
const unspaced = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}ー]/gu;

/** Shorter beginnings would match most of the index. */
const shortestPrefix = 3;
/** Past this, a link is tracking codes that nobody searches for. */
const linkCharacters = 80;

function tokenisable(text: string): string {
  return text.normalize('NFKC').replace(unspaced, ' $& ');
}

/** Indicators are pasted as reports write them. Their brackets already count as gaps. */
function refanged(text: string): string {
  return text.replace(/\bhxxp(?=s?\[?:)/gi, 'http');
}

/** Every word or "quoted phrase" must occur; a word may be the beginning of a longer one. */
export function searchQuery(text: string): string {
  const terms =
    refanged(text)
      .replaceAll('\0', ' ')
      .match(/"[^"]+"|[^\s"]+/g) ?? [];
  const phrases = terms
    .filter((term) => /[\p{L}\p{N}]/u.test(term))
    .map((term) => {
      const words = tokenisable(term.replaceAll('"', ''));
      const open =
        !term.startsWith('"') && /[\p{L}\p{N}]*$/u.exec(words)![0].length >= shortestPrefix;
      return `"${words}"${open ? '*' : ''}`;
    });
  return phrases.join(' ') || '""';
}

/** `folded` is the sender and subject with their disguises removed. */
export function indexWords(db: Database, id: number, summary: Summary, folded: string): void {
  const { from, replyTo, recipients, subject, opening, links, attachments } = summary;
  const text = [
    ...[from, ...replyTo, ...recipients].flatMap(({ name, address }) => [name, address]),
    subject,
    folded,
    opening,
    ...new Set(links.map((link) => link.slice(0, linkCharacters))),
    ...attachments.flatMap(({ name, sha256 }) => [name, sha256]),
  ].join('\n');
  db.run('INSERT OR REPLACE INTO search (rowid, text) VALUES (?, ?)', id, tokenisable(text));
}

export function countUnindexed(db: Database): number {
  return db.value<number>('SELECT count(*) FROM unindexed')!;
}

export function findUnindexed(db: Database, warningsOnly: boolean): number[] {
  return db.column(
    warningsOnly
      ? `SELECT id FROM messages CROSS JOIN unindexed ON message_id = id WHERE severity < 4 ORDER BY id`
      : 'SELECT message_id FROM unindexed',
  );
}

/** Returns false if another process has indexed the message meanwhile. */
export function claimUnindexed(db: Database, id: number): boolean {
  return db.run('DELETE FROM unindexed WHERE message_id = ?', id) > 0;
}
