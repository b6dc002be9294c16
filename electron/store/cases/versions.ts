import type { CaseDescription, Provenance } from '../../contracts/api/cases.ts';
import type { Channel } from '../../contracts/message.ts';
import type { Database } from '../database.ts';

export function recordVersion(db: Database, version: string, { app, models }: Provenance): void {
  db.run(
    'INSERT OR IGNORE INTO case_versions VALUES (?, ?, ?)',
    version,
    app,
    JSON.stringify(models),
  );
}

export function versionsInUse(db: Database): CaseDescription['versions'] {
  const rows = db.all<{ app: string; models: string; messages: number }>(
    `SELECT app, models, count(*) AS messages FROM messages JOIN case_versions USING (version)
     GROUP BY app, models ORDER BY messages DESC`,
  );
  return rows.map((row) => ({ ...row, models: db.parse<string[]>(row.models) }));
}

const isOutdated = `version != iif(channel = 'sms', ?, ?)`;

export function hasOutdated(db: Database, versions: Record<Channel, string>): boolean {
  const sql = `SELECT 1 FROM messages WHERE version != '' AND ${isOutdated}`;
  return db.value(sql, versions.sms, versions.mail) !== undefined;
}

export function findOutdatedEmbedded(db: Database, versions: Record<Channel, string>): string[] {
  const sql = `SELECT sha256 FROM kept_messages JOIN messages ON id = message_id WHERE ${isOutdated}`;
  return db.column(sql, versions.sms, versions.mail);
}
