import type { Filter } from '../contracts/api/messages.ts';
import { campaignKey } from './records.ts';
import { searchQuery } from './search.ts';

const listed = '(SELECT value FROM json_each(?))';

/** Each has one parameter, and speaks of `messages m`. A unary plus keeps an index out of use. */
const conditions: { [Name in keyof Filter]-?: (value: NonNullable<Filter[Name]>) => Condition } = {
  verdicts: (names) => [`verdict IN ${listed}`, JSON.stringify(names)],
  sha256s: (hashes) => [`sha256 IN ${listed}`, JSON.stringify(hashes)],
  since: (time) => ['+date >= ?', time],
  until: (time) => ['+date < ?', time],
  cue: (id) => ['instr(cues, ?)', ` ${id} `],
  recipient: (address) => ['instr(recipients, ?)', ` ${address.toLowerCase()} `],
  kind: (kind) => ['kind = ?', kind],
  brand: (brand) => ['brand = ?', brand],
  campaign: (key) => [`${campaignKey} = ?`, Number(key)],
  campaigns: (keys) => [`${campaignKey} IN ${listed}`, JSON.stringify(keys.map(Number))],
  undecided: (only) => (only ? ['decision IS ?', null] : null),
  // A copy must be in the source and in the folder at once, so these two are joined below.
  source: () => null,
  folder: () => null,
  search: (text) =>
    text.trim()
      ? ['m.id IN (SELECT rowid FROM search WHERE search MATCH ?)', searchQuery(text)]
      : null,
};

type Condition = [sql: string, ...values: unknown[]] | null;

function placeCondition({ source, folder }: Filter): Condition {
  if (source === undefined && folder === undefined) return null;
  return [
    `m.id IN (SELECT message_id FROM containers c CROSS JOIN locations l ON l.container_id = c.id
       WHERE source_id = coalesce(?, source_id) AND folder = coalesce(?, folder))`,
    source ?? null,
    folder ?? null,
  ];
}

/** The filter as a condition on `messages m`. The user's values travel only as parameters. */
export function filterCondition(filter: Filter): { sql: string; values: unknown[] } {
  const parts = (Object.keys(conditions) as (keyof Filter)[])
    .map((name) => (filter[name] === undefined ? null : conditions[name](filter[name] as never)))
    .concat([placeCondition(filter)])
    .filter((part) => part !== null);
  return {
    sql: parts.map(([sql]) => sql).join(' AND ') || 'true',
    values: parts.flatMap(([, ...values]) => values),
  };
}
