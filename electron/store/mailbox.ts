import { hash } from 'node:crypto';
import type { Settings } from '../contracts/api/settings.ts';
import type { Mailbox } from '../contracts/mailbox.ts';
import type { Address } from '../contracts/message.ts';
import type { Database } from './database.ts';

interface SentMail {
  /** Changes whenever the set of sent messages does. */
  key: string;
  messageIds: Set<string>;
  recipients: Address[];
  digest: string;
}

const sentIds = `SELECT DISTINCT message_id FROM locations WHERE instr(flags, '"sent"')`;
const knownSentMail = new WeakMap<Database, SentMail>();

function readSentMail(db: Database): SentMail {
  const key = db.value<string>(
    `SELECT count(*) || '/' || total(id) || '/' || total(version = '') FROM messages
     WHERE id IN (${sentIds})`,
  )!;
  const known = knownSentMail.get(db);
  if (known?.key === key) return known;

  const messageIds = new Set<string>();
  const people = new Set<string>();
  const rows = db.column<string>(
    `SELECT json_extract(analysis, '$.summary.messageId', '$.summary.recipients')
     FROM analyses WHERE message_id IN (${sentIds})`,
  );
  for (const row of rows) {
    const [messageId, recipients] = JSON.parse(row) as [string, Address[]];
    if (messageId) messageIds.add(messageId);
    for (const person of recipients) if (person.address) people.add(JSON.stringify(person));
  }
  // Sorted, so that nothing depends on the order of scanning.
  const sorted = [...people].sort();
  const sent = {
    key,
    messageIds,
    recipients: sorted.map((person) => JSON.parse(person) as Address),
    digest: hash('sha256', JSON.stringify([sorted, [...messageIds].sort()])),
  };
  knownSentMail.set(db, sent);
  return sent;
}

/** The addresses that the mail in Sent folders was sent from. */
export function sendingAddresses(db: Database): string[] {
  return db.column(`SELECT DISTINCT sender FROM messages WHERE id IN (${sentIds})`);
}

export interface StoredMailbox extends Mailbox {
  /** Changes whenever any answer could, those of `firstHeardFrom` aside. */
  digest: string;
}

export function readMailbox(db: Database, settings: Settings): StoredMailbox {
  const sent = readSentMail(db);
  const accounts = db.column<string>(`SELECT own_address FROM sources WHERE own_address != ''`);
  const facts = {
    ownAddresses: [...new Set([...settings.ownAddresses, ...accounts])].sort(),
    ownDomains: settings.ownDomains,
    keyPeople: settings.keyPeople,
    trusted: settings.trusted,
    blocked: settings.blocked,
    historyStart: db.value<number | null>('SELECT min(date) FROM messages')!,
  };
  return {
    ...facts,
    writtenTo: sent.recipients,
    sentByUser: (messageId) => sent.messageIds.has(messageId),
    firstHeardFrom: (address) =>
      db.value<number | null>('SELECT min(date) FROM messages WHERE sender = ?', address)!,
    digest: JSON.stringify([facts, sent.digest]),
  };
}
