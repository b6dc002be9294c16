import type { Analysis, Summary } from '../contracts/analysis.ts';
import type { Verdict } from '../contracts/judgement.ts';
import type { Channel } from '../contracts/message.ts';
import type { Database } from './database.ts';
import type { EncodedMessage } from './encode.ts';
import { setSettled } from './judgements.ts';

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

function readContents(db: Database, id: number): Pick<Summary, 'opening' | 'links'> {
  const { opening, links } = db.get<{ opening: string; links: string }>(
    'SELECT opening, links FROM contents WHERE message_id = ?',
    id,
  )!;
  return { opening, links: links ? links.split('\n') : [] };
}

export function readAnalysis(db: Database, id: number): Analysis | null {
  const text = db.value<string>('SELECT analysis FROM analyses WHERE message_id = ?', id);
  if (text === undefined) return null;
  const analysis = db.parse<Analysis>(text);
  Object.assign(analysis.summary, readContents(db, id));
  return analysis;
}

/** A summary that reads its long fields only if it is asked for them. */
class LazyContents {
  readonly #read: () => Pick<Summary, 'opening' | 'links'>;
  #contents: Pick<Summary, 'opening' | 'links'> | undefined;

  constructor(db: Database, id: number) {
    this.#read = () => readContents(db, id);
  }

  get opening(): string {
    return (this.#contents ??= this.#read()).opening;
  }

  get links(): string[] {
    return (this.#contents ??= this.#read()).links;
  }
}

/** For judging, within the transaction that read `text`. The result cannot be copied or sent. */
export function parseAnalysisLazily(db: Database, id: number, text: string): Analysis {
  const analysis = db.parse<Analysis>(text);
  analysis.summary = Object.assign(new LazyContents(db, id), analysis.summary);
  return analysis;
}

const analysedColumns = `channel, version, variant, sender, date, coverage, brand, recipients,
  judged, risk, kind, cues`;
const analysedValues = '?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?';

/** Stores a message with a provisional verdict, in place of any earlier analysis. Returns its id. */
export function saveMessage(db: Database, key: CacheKey, message: EncodedMessage): number {
  const { sender, date, coverage, brand, recipients, judged, risk, kind, cues } = message;
  const values = [
    key.channel,
    key.version,
    key.variant,
    sender,
    date,
    coverage,
    brand,
    recipients,
    judged,
    risk,
    kind,
    cues,
  ];
  // An upsert, which needs a statement journal, takes twice as long.
  const id =
    db.insert(
      `INSERT OR IGNORE INTO messages (${analysedColumns}, sha256, decision)
       VALUES (${analysedValues}, ?, (SELECT label FROM decisions WHERE sha256 = ?))`,
      [...values, key.sha256, key.sha256],
    ) ?? replaceMessage(db, key.sha256, values);
  db.run('INSERT OR REPLACE INTO details VALUES (?, ?, ?, ?, ?, ?)', [
    id,
    message.senderName,
    message.subject,
    message.preview,
    message.gaps,
    message.judgement,
  ]);
  if (message.analysis === null) return id;
  db.run('INSERT OR IGNORE INTO analyses VALUES (?, ?)', id, message.analysis);
  db.run('INSERT OR IGNORE INTO contents VALUES (?, ?, ?)', id, message.opening, message.links);
  db.run('INSERT OR IGNORE INTO unindexed VALUES (?)', id);
  return id;
}

function replaceMessage(db: Database, sha256: string, values: unknown[]): number {
  const id = db.value<number>(
    `UPDATE messages SET (${analysedColumns}) = (${analysedValues}), context = ''
     WHERE sha256 = ? RETURNING id`,
    [...values, sha256],
  )!;
  db.run('DELETE FROM analyses WHERE message_id = ?', id);
  db.run('DELETE FROM contents WHERE message_id = ?', id);
  return id;
}

/** Forgets messages, or those `among` some, that no source holds any more. Decisions stay. */
export function deleteUnplacedMessages(db: Database, among?: number[]): void {
  const candidates = among
    ? 'SELECT value AS id FROM json_each(?)'
    : 'SELECT id FROM messages NOT INDEXED';
  db.transaction(() => {
    const deleted = db.run(
      `DELETE FROM messages WHERE id IN (
         ${candidates} EXCEPT SELECT message_id FROM locations ORDER BY 1)`,
      among ? [JSON.stringify(among)] : [],
    );
    // Their senders' histories are now shorter.
    if (deleted > 0) setSettled(db, null);
  });
}
