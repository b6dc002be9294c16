import { existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Settings } from '../../contracts/api/settings.ts';
import { UserError } from '../../contracts/errors.ts';
import { insertCase, readCase, type CaseChoices } from '../../store/cases/details.ts';
import { addToLog } from '../../store/cases/log.ts';
import { Database } from '../../store/database.ts';
import { saveSettings } from '../../store/settings.ts';
import { appVersion, currentBasis } from './versions.ts';

function withDatabase<Result>(path: string, work: (db: Database) => Result): Result {
  const db = new Database(path);
  try {
    return work(db);
  } finally {
    db.close();
  }
}

/** A case starts with the model in use, and with none of its maker's lists or corrections. */
export function createCaseFile(
  path: string,
  choices: CaseChoices,
  { model, hardware }: Settings,
): void {
  if (existsSync(path))
    throw new UserError(`${path} is already there, and was left as it is. Choose another name.`);
  if (!existsSync(dirname(path))) throw new UserError(`${dirname(path)}: There is no such folder.`);
  withDatabase(path, (db) =>
    db.transaction(() => {
      insertCase(db, choices, currentBasis);
      saveSettings(db, { model, hardware });
      const embedding = choices.embeds ? ' Flagged mail is embedded.' : '';
      addToLog(db, 'case', `Created “${choices.name}” with Lurelight ${appVersion}.${embedding}`);
    }),
  );
}

/** Opening a missing or empty file as a database would make one of it. */
export function checkCaseFile(path: string): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new UserError(`${path}: There is no such case.`);
  if (!stats.isFile() || stats.size === 0 || !withDatabase(path, readCase)) {
    throw new UserError(`${path} is not a Lurelight case.`);
  }
}
