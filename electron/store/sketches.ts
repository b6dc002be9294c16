import type { Database } from './database.ts';

const batchSize = 20_000;

export function saveSketch(db: Database, id: number, sketch: Uint8Array): void {
  db.run('INSERT OR REPLACE INTO sketches VALUES (?, ?)', id, sketch);
}

/** Only messages that await indexing can lack a sketch. Provisional ones will be judged anyway. */
export function findUnsketched(db: Database): number[] {
  return db.column(
    `SELECT id FROM unindexed CROSS JOIN messages ON id = message_id
     WHERE context != '' AND judged != 'unreadable'
       AND NOT EXISTS (SELECT 1 FROM sketches WHERE message_id = id)`,
  );
}

/** Sketches come laid end to end, since a row apiece would cost more than searching them. */
export function* readSketches(db: Database): Generator<{ ids: number[]; sketches: Uint8Array }> {
  for (let after = 0; ;) {
    const { ids, sketches } = db.get<{ ids: string; sketches: Uint8Array | null }>(
      `SELECT json_group_array(message_id) AS ids, CAST(group_concat(sketch, '') AS BLOB) AS sketches
       FROM (SELECT * FROM sketches WHERE message_id > ? ORDER BY message_id LIMIT ?)`,
      after,
      batchSize,
    )!;
    if (!sketches) return;
    const batch = { ids: JSON.parse(ids) as number[], sketches };
    yield batch;
    after = batch.ids.at(-1)!;
  }
}

export function makeProvisional(db: Database, ids: number[]): void {
  db.run(
    `UPDATE messages SET context = '' WHERE id IN (SELECT value FROM json_each(?))`,
    JSON.stringify(ids),
  );
}
