import type { Filter, MessageRow, Sort } from '../contracts/api/messages.ts';
import type { Database } from './database.ts';
import { filterQueries, listed } from './filter.ts';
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
function idsOf(db: Database, select: string, ...values: unknown[]): number[] {
  return JSON.parse(
    db.value<string>(`SELECT json_group_array(id) FROM (${select})`, ...values)!,
  ) as number[];
}

/** The length of an array that every id fits in. */
function idLimit(db: Database): number {
  return db.value<number>('SELECT coalesce(max(id), 0) + 1 FROM messages')!;
}

const everyId = remembering((db, sort: Sort) =>
  idsOf(db, `SELECT id FROM messages ORDER BY ${orders[sort]}`),
);

/** Intersecting here is several times faster than a join that looks each row up. */
export function matchingIds(db: Database, filter: Filter): number[] {
  const queries = filterQueries(filter);
  if (queries.length === 0) return everyId(db, 'worst');
  const passed = new Uint8Array(idLimit(db));
  let ids: number[] = [];
  for (const [round, { sql, values }] of queries.entries()) {
    ids = idsOf(db, sql, ...values).filter((id) => passed[id] === round && ++passed[id]);
  }
  return ids;
}

export const sortedIds = remembering((db, filter: Filter, sort: Sort): number[] => {
  if (filterQueries(filter).length === 0) return everyId(db, sort);
  const ids = matchingIds(db, filter);
  if (ids.length <= fewMatches) {
    return idsOf(
      db,
      `SELECT id FROM messages WHERE id IN ${listed} ORDER BY ${orders[sort]}`,
      JSON.stringify(ids),
    );
  }
  const matches = new Uint8Array(idLimit(db));
  for (const id of ids) matches[id] = 1;
  return everyId(db, sort).filter((id) => matches[id]);
});

/** Campaign keys by id, for these messages at least. */
function campaignKeys(db: Database, wanted: number[]): Uint32Array {
  const select = `SELECT json_group_array(id) AS ids, json_group_array(${campaignKey}) AS keys FROM messages m`;
  const lists = (
    wanted.length <= fewMatches
      ? db.get(`${select} WHERE id IN ${listed}`, JSON.stringify(wanted))
      : db.get(`${select} INDEXED BY messages_by_campaign`)
  ) as { ids: string; keys: string };
  const keys = JSON.parse(lists.keys) as number[];
  const keyOf = new Uint32Array(idLimit(db));
  (JSON.parse(lists.ids) as number[]).forEach((id, index) => (keyOf[id] = keys[index]!));
  return keyOf;
}

/** The first match of each campaign, and how many matches it stands for. */
const campaignHeads = remembering((db, filter: Filter, sort: Sort) => {
  const ids = sortedIds(db, filter, sort);
  const keyOf = campaignKeys(db, ids);
  const sizeOf = new Uint32Array(keyOf.reduce((a, b) => Math.max(a, b)) + 1);
  const heads = ids.filter((id) => sizeOf[keyOf[id]!]!++ === 0);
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
