import type { Filter } from '../contracts/api/messages.ts';
import { verdicts, type Verdict } from '../contracts/judgement.ts';
import { campaignKey } from './records.ts';
import { searchQuery } from './search.ts';

/** The user's values travel only as parameters. */
export interface Query {
  sql: string;
  values: unknown[];
}

/** A list of values as one parameter, in JSON. */
export const listed = '(SELECT value FROM json_each(?))';

const query = (sql: string, ...values: unknown[]): Query => ({ sql, values });

type Conditions = {
  [Name in Exclude<keyof Filter, 'verdicts' | 'source' | 'folder' | 'search'>]: (
    value: NonNullable<Filter[Name]>,
  ) => Query | null;
};

/** A unary plus keeps out an index that would lead to rows one by one, slower than a scan. */
const columnConditions: Conditions = {
  sha256s: (hashes) => query(`sha256 IN ${listed}`, JSON.stringify(hashes)),
  since: (time) => query('+date >= ?', time),
  until: (time) => query('+date < ?', time),
  cue: (id) => query('instr(cues, ?)', ` ${id} `),
  recipient: (address) => query('instr(recipients, ?)', ` ${address.toLowerCase()} `),
  kind: (kind) => query('kind = ?', kind),
  brand: (brand) => query('brand = ?', brand),
  campaign: (key) => query(`${campaignKey} = ?`, Number(key)),
  campaigns: (keys) => query(`${campaignKey} IN ${listed}`, JSON.stringify(keys.map(Number))),
  undecided: (only) => (only ? query('decision IS NULL') : null),
  incomplete: (only) => (only ? query(`coverage = 'partial'`) : null),
};

function allOf(conditions: Query[]): Query {
  const sql = conditions.map((condition) => condition.sql).join(' AND ') || 'true';
  return query(sql, ...conditions.flatMap((condition) => condition.values));
}

function byColumns(filter: Filter): Query | null {
  const conditions = (Object.keys(columnConditions) as (keyof Conditions)[])
    .map((name) =>
      filter[name] === undefined ? null : columnConditions[name](filter[name] as never),
    )
    .filter((condition) => condition !== null);
  if (conditions.length === 0) return null;
  const { sql, values } = allOf(conditions);
  return query(`SELECT id FROM messages m WHERE ${sql}`, ...values);
}

/** Each verdict has its own range of severities, so the index answers alone. */
function byVerdicts(names: Verdict[]): Query {
  return query(
    `SELECT m.id FROM json_each(?) rank CROSS JOIN messages m
     WHERE severity >= rank.value * 2 AND severity < rank.value * 2 + 2`,
    JSON.stringify([...new Set(names)].map((name) => verdicts.indexOf(name))),
  );
}

/** One copy must be in the source and in the folder at once. A message may come up twice. */
function byPlace({ source, folder }: Filter): Query | null {
  if (source === undefined && folder === undefined) return null;
  return query(
    `SELECT message_id AS id FROM containers c CROSS JOIN locations l ON l.container_id = c.id
     WHERE source_id = coalesce(?, source_id) AND folder = coalesce(?, folder)`,
    source ?? null,
    folder ?? null,
  );
}

function byWords(text: string): Query | null {
  if (!text.trim()) return null;
  return query('SELECT rowid AS id FROM search WHERE search MATCH ?', searchQuery(text));
}

/** Queries for an `id`. The filter matches the messages that every one of them gives. */
export function filterQueries(filter: Filter): Query[] {
  return [
    filter.verdicts ? byVerdicts(filter.verdicts) : null,
    byColumns(filter),
    byPlace(filter),
    byWords(filter.search ?? ''),
  ].filter((part) => part !== null);
}

/** The filter as a condition on `messages m`. */
export function filterCondition(filter: Filter): Query {
  return allOf(
    filterQueries(filter).map(({ sql, values }) => query(`m.id IN (${sql})`, ...values)),
  );
}
