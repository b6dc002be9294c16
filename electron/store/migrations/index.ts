import type { Database as Connection } from 'better-sqlite3';
import { statSync } from 'node:fs';
import { UserError } from '../../contracts/errors.ts';
import { format1 } from './001/index.ts';

/** Each entry turns the format before it into the next. A released entry never changes. */
const migrations: string[][] = [format1];

export const currentFormat: number = migrations.length;

/** "LURE", in the file's header. */
const applicationId = 0x4c555245;

/** The file's format, 0 if it is new. Refuses a file that writing to could harm. */
export function readFormat(connection: Connection): number {
  const { format, owner, tables } = connection
    .prepare(
      `SELECT user_version AS format, application_id AS owner,
         (SELECT count(*) FROM sqlite_schema) AS tables
       FROM pragma_user_version, pragma_application_id`,
    )
    .get() as { format: number; owner: number; tables: number };
  if (tables === 0) {
    // SQLite takes a file of one byte for an empty database.
    if (connection.name === '' || statSync(connection.name).size !== 1) return 0;
    throw new UserError(`${connection.name} is not a Lurelight database.`);
  }
  if (owner !== applicationId) {
    throw new UserError(`${connection.name} is another program's database, not Lurelight's.`);
  }
  if (format > currentFormat) {
    throw new UserError(
      `${connection.name} was saved by a newer release of Lurelight (format ${format}; this one reads up to ${currentFormat}). Update Lurelight to open it.`,
    );
  }
  return format;
}

export function migrate(connection: Connection): void {
  connection
    .transaction(() => {
      // Read again under the write lock, as another process may have migrated meanwhile.
      for (const script of migrations.slice(readFormat(connection)).flat()) connection.exec(script);
      connection.pragma(`application_id = ${applicationId}`);
      connection.pragma(`user_version = ${currentFormat}`);
    })
    .immediate();
}
