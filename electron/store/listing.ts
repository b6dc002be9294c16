import type { Filter, MessageRow, Sort } from '../contracts/api/messages.ts';
import type { Database } from './database.ts';
import { filterCondition } from './filter.ts';
import { campaignKey, readBriefRecord } from './records.ts';
import { remembering } from './remember.ts';

/** Each is the order of an index, so reading it touches no row. */
const orders: Record<Sort, string> = {
  worst: 'severity, date DESC, id',
  newest: 'date DESC, id DESC',
  oldest: 'date, id',
  sender: 'sender, date, id',
};

/** Up to here, sorting the matches is quicker than walking a whole index. */
const fewMatches = 5000;

/** One JSON text crosses into JavaScript several times faster than as many rows. */
function numbers(db: Database, select: string, ...values: unknown[]): number[] {
  return JSON.parse(db.value<string>(select, ...values)!) as number[];
}

const everyId = remembering((db, sort: Sort) =>
  numbers(
    db,
    `SELECT json_group_array(id) FROM (SELECT id FROM messages ORDER BY ${orders[sort]})`,
  ),
);

export function matchingIds(db: Database, filter: Filter): number[] {
  const { sql, values } = filterCondition(filter);
  return numbers(db, `SELECT json_group_array(m.id) FROM messages m WHERE ${sql}`, ...values);
}

function inOrder(db: Database, ids: number[], sort: Sort): number[] {
  if (ids.length <= fewMatches) {
    return db.column(
      `SELECT id FROM messages WHERE id IN (SELECT value FROM json_each(?)) ORDER BY ${orders[sort]}`,
      JSON.stringify(ids),
    );
  }
  const matches = new Uint8Array(ids.reduce((a, b) => Math.max(a, b)) + 1);
  for (const id of ids) matches[id] = 1;
  return everyId(db, sort).filter((id) => matches[id]);
}

export const sortedIds = remembering((db, filter: Filter, sort: Sort): number[] =>
  filterCondition(filter).values.length === 0
    ? everyId(db, sort)
    : inOrder(db, matchingIds(db, filter), sort),
);

/** The first match of each campaign, and how many matches it stands for. */
const campaignHeads = remembering((db, filter: Filter, sort: Sort) => {
  const { sql, values } = filterCondition(filter);
  const pair = db.get<{ ids: string; keys: string }>(
    `SELECT json_group_array(m.id) AS ids, json_group_array(${campaignKey}) AS keys
     FROM messages m WHERE ${sql}`,
    ...values,
  )!;
  const ids = JSON.parse(pair.ids) as number[];
  const keys = JSON.parse(pair.keys) as number[];
  const keyOf = new Uint32Array(ids.reduce((a, b) => Math.max(a, b), 0) + 1);
  const sizeOf = new Uint32Array(keys.reduce((a, b) => Math.max(a, b), 0) + 1);
  ids.forEach((id, index) => sizeOf[(keyOf[id] = keys[index]!)]!++);
  const seen = new Uint8Array(sizeOf.length);
  const heads = inOrder(db, ids, sort).filter((id) => !seen[keyOf[id]!] && (seen[keyOf[id]!] = 1));
  return { ids: heads, matches: ids.length, size: (id: number): number => sizeOf[keyOf[id]!]! };
});

export interface ListRequest {
  filter: Filter;
  sort: Sort;
  grouped: boolean;
  offset: number;
  limit: number;
}

export function listMessages(
  db: Database,
  { filter, sort, grouped, offset, limit }: ListRequest,
): { total: number; messages: number; rows: MessageRow[] } {
  const { ids, size, matches } = grouped
    ? campaignHeads(db, filter, sort)
    : { ids: sortedIds(db, filter, sort), size: (): number => 1, matches: undefined };
  const rows = ids.slice(offset, offset + limit).flatMap((id) => {
    const record = readBriefRecord(db, id);
    return record ? { ...record.row, campaignSize: size(id) } : [];
  });
  return { total: ids.length, messages: matches ?? ids.length, rows };
}
