import type { Label } from '../contracts/analysis.ts';
import type { MessageRecord } from '../contracts/api/messages.ts';
import { isWarning, type Coverage, type Judgement, type Verdict } from '../contracts/judgement.ts';
import type { Location, LocationFlag } from '../contracts/source.ts';
import type { Database } from './database.ts';

/**
 * Warnings are grouped apart from the rest, so that deciding a campaign of forged receipts leaves
 * the genuine ones alone. The index `messages_by_campaign` is on this expression.
 */
export const campaignKey = `(coalesce(campaign, m.id) * 2 + (judged IN ('phishing', 'suspicious')))`;

interface MessageColumns {
  sha256: string;
  sender: string;
  sender_name: string;
  subject: string;
  preview: string | null;
  date: number | null;
  verdict: Verdict;
  decision: Label | null;
  coverage: Coverage;
  campaign: number;
  gaps: string;
  judgement: string;
}

interface LocationColumns {
  path: string;
  position: number;
  pointer: string;
  folder: string;
  labels: string;
  flags: string;
}

const messageColumns = `sha256, sender, sender_name, subject, preview, date, verdict, decision, coverage,
  ${campaignKey} AS campaign, gaps, judgement`;
const locationColumns = 'c.path, position, pointer, folder, labels, flags';

function toLocation(
  db: Database,
  { path, position, pointer, folder, labels, flags }: LocationColumns,
): Location {
  return {
    path,
    index: position,
    pointer,
    folder,
    labels: db.parse<string[]>(labels),
    flags: db.parse<LocationFlag[]>(flags),
  };
}

/** A model's score leads nearly every warning, so a list is better served by the first fact. */
function topReason({ verdict, reasons }: Judgement): string {
  if (verdict === 'legitimate' && reasons[0] && reasons[0].weight >= 0) {
    return 'Too little speaks against it for a warning.';
  }
  const fact = isWarning(verdict) && reasons[0]?.id.startsWith('reads-') && reasons[1];
  return (fact && fact.weight > 0 ? fact : reasons[0])?.reason ?? '';
}

function toRecord(db: Database, columns: MessageColumns, locations: Location[]): MessageRecord {
  const judgement = db.parse<Judgement>(columns.judgement);
  const row = {
    sha256: columns.sha256,
    from: { name: columns.sender_name, address: columns.sender },
    subject: columns.subject,
    ...(columns.preview !== null && { preview: columns.preview }),
    date: columns.date,
    verdict: columns.verdict,
    decision: columns.decision,
    coverage: columns.coverage,
    risk: judgement.scores.phishing,
    kind: judgement.kind,
    topReason: topReason(judgement),
    campaign: String(columns.campaign),
    campaignSize: 1,
  };
  return { row, summary: null, judgement, gaps: db.parse<string[]>(columns.gaps), locations };
}

export function readLocations(db: Database, id: number): Location[] {
  const rows = db.all<LocationColumns>(
    `SELECT DISTINCT ${locationColumns} FROM locations l JOIN containers c ON c.id = l.container_id
     WHERE message_id = ? ORDER BY c.path, position`,
    id,
  );
  return rows.map((row) => toLocation(db, row));
}

/** A record without its summary and locations, which cost more to read than the rest. */
export function readBriefRecord(db: Database, id: number): MessageRecord | undefined {
  const columns = db.get<MessageColumns>(
    `SELECT ${messageColumns} FROM messages m JOIN details d ON d.message_id = m.id WHERE m.id = ?`,
    id,
  );
  return columns && toRecord(db, columns, []);
}

const pageSize = 500;

/** The source's messages in the order of its files: one record, without a summary, a location. */
export function* readPlacedRecords(db: Database, sourceId: number): Generator<MessageRecord[]> {
  const page = (where: string, ...values: unknown[]): (MessageColumns & LocationColumns)[] =>
    db.all(
      `SELECT ${messageColumns}, ${locationColumns}
       FROM containers c CROSS JOIN locations l ON l.container_id = c.id
         CROSS JOIN messages m ON m.id = l.message_id CROSS JOIN details d ON d.message_id = m.id
       WHERE source_id = ? AND l.generation >= c.generation AND ${where}
       ORDER BY c.path, position LIMIT ${pageSize}`,
      [sourceId, ...values],
    );
  let rows = page('c.path > ?', '');
  while (rows.length > 0) {
    yield rows.map((columns) => toRecord(db, columns, [toLocation(db, columns)]));
    const { path, position } = rows.at(-1)!;
    rows = page('c.path = ? AND position > ?', path, position);
    if (rows.length === 0) rows = page('c.path > ?', path);
  }
}
