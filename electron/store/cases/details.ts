import type { CaseDetails } from '../../contracts/api/cases.ts';
import type { Database } from '../database.ts';

export type CaseChoices = Pick<CaseDetails, 'name' | 'examiner' | 'embeds'>;

export function readCase(db: Database): CaseDetails | null {
  const row = db.get<CaseDetails>(
    'SELECT name, examiner, embeds, created_at AS createdAt FROM case_details',
  );
  return row ? { ...row, path: db.path, embeds: Boolean(row.embeds) } : null;
}

export function insertCase(
  db: Database,
  { name, examiner, embeds }: CaseChoices,
  basis: string,
): void {
  db.run(
    'INSERT INTO case_details VALUES (1, ?, ?, ?, ?, ?)',
    name,
    examiner,
    Number(embeds),
    basis,
    Date.now(),
  );
}

export function updateCase(db: Database, { name, examiner, embeds }: CaseChoices): void {
  db.run(
    'UPDATE case_details SET name = ?, examiner = ?, embeds = ?',
    name,
    examiner,
    Number(embeds),
  );
}

export function readBasis(db: Database): string | undefined {
  return db.value('SELECT basis FROM case_details');
}

export function saveBasis(db: Database, basis: string): void {
  db.run('UPDATE case_details SET basis = ?', basis);
}

/** Moves the journal into the file, so that a copy of the file alone has everything. */
export function consolidate(db: Database): void {
  db.exec('PRAGMA wal_checkpoint(PASSIVE)');
}
