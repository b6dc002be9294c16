import type { Overview, Tally } from '../contracts/api/messages.ts';
import { verdicts } from '../contracts/judgement.ts';
import { countByVerdict } from './accounting.ts';
import type { Database } from './database.ts';
import { remembering } from './remember.ts';
import { countOverTime } from './timeline.ts';

const talliesListed = 12;

function tally(keys: Iterable<string | null>): Tally[] {
  const counts = new Map<string, number>();
  for (const key of keys) if (key) counts.set(key, (counts.get(key) ?? 0) + 1);
  return Array.from(counts, ([key, count]) => ({ key, count }))
    .sort((a, b) => b.count - a.count || (a.key < b.key ? -1 : 1))
    .slice(0, talliesListed);
}

/** Counted from the index, where each verdict has its own range of severities. */
function countVerdicts(db: Database): Overview['verdicts'] {
  return countByVerdict(
    db.all(
      `SELECT value AS key,
         (SELECT count(*) FROM messages WHERE severity >= v.key * 2 AND severity < v.key * 2 + 2) AS count
       FROM json_each(?) v`,
      JSON.stringify(verdicts),
    ),
  );
}

function countByPlace(db: Database, name: string): Overview['bySource'] {
  return db.all(
    `SELECT s.id, ${name} AS key, count(DISTINCT m.id) AS count
     FROM messages m INDEXED BY warnings CROSS JOIN locations l ON l.message_id = m.id
       CROSS JOIN containers c ON c.id = l.container_id CROSS JOIN sources s ON s.id = c.source_id
     WHERE severity < 4 GROUP BY s.id, key ORDER BY count DESC, s.id, key`,
  );
}

/** An office's mailboxes often arrive as the folders of one account or one export. */
function countByMailbox(db: Database): Overview['bySource'] {
  const sources = countByPlace(db, 's.name');
  const folders = sources.length === 1 ? countByPlace(db, 'l.folder') : [];
  if (folders.length < 2) return sources;
  return folders
    .slice(0, talliesListed)
    .map((place) => ({ ...place, key: place.key || sources[0]!.key, folder: place.key }));
}

type Warning = [
  date: number | null,
  decision: string | null,
  kind: string | null,
  brand: string,
  recipients: string,
];

export const readOverview: (db: Database) => Overview = remembering((db) => {
  const warnings = JSON.parse(
    db.value<string>(
      `SELECT json_group_array(json_array(date, decision, kind, brand, recipients))
       FROM messages INDEXED BY warnings WHERE severity < 4`,
    )!,
  ) as Warning[];
  return {
    verdicts: countVerdicts(db),
    undecidedWarnings: warnings.filter(([, decision]) => decision === null).length,
    overTime: countOverTime(warnings.map(([date]) => date).filter((date) => date !== null)),
    byKind: tally(warnings.map(([, , kind]) => kind)),
    byBrand: tally(warnings.map(([, , , brand]) => brand)),
    byRecipient: tally(warnings.flatMap(([, , , , recipients]) => recipients.split(' '))),
    bySource: countByMailbox(db),
  };
});
