import type { AccountSettings } from '../../contracts/api/accounts.ts';
import type { Database } from '../database.ts';

export interface SavedAccount {
  id: number;
  url: string;
  settings: AccountSettings;
  secretKey: string;
  secretInSystem: boolean;
  syncedAt: number | null;
}

type Columns = Omit<SavedAccount, 'settings' | 'secretInSystem'> & {
  settings: string;
  secretInSystem: 0 | 1;
};

export function savedAccounts(db: Database): SavedAccount[] {
  const rows = db.all<Columns>(
    `SELECT id, url, settings, secret_key AS secretKey, secret_in_system AS secretInSystem,
       synced_at AS syncedAt FROM accounts ORDER BY id`,
  );
  return rows.map((row) => ({
    ...row,
    settings: db.parse<AccountSettings>(row.settings),
    secretInSystem: row.secretInSystem === 1,
  }));
}

/** Adds the account if its id is null. Returns the id. */
export function saveAccount(
  db: Database,
  account: Omit<SavedAccount, 'id'> & { id: number | null },
): number {
  return db.value<number>(
    `INSERT INTO accounts VALUES (?, ?, ?, ?, ?, ?)
     ON CONFLICT (id) DO UPDATE SET url = excluded.url, settings = excluded.settings,
       secret_in_system = excluded.secret_in_system, synced_at = excluded.synced_at
     RETURNING id`,
    account.id,
    account.url,
    JSON.stringify(account.settings),
    account.secretKey,
    Number(account.secretInSystem),
    account.syncedAt,
  )!;
}

export function markSynced(db: Database, id: number): void {
  db.run('UPDATE accounts SET synced_at = ? WHERE id = ?', Date.now(), id);
}

export function deleteAccount(db: Database, id: number): void {
  db.run('DELETE FROM accounts WHERE id = ?', id);
}

/** A correction keeps its message's sender and subject, so those about only this source's mail go. */
export function deleteDecisionsOfSource(db: Database, sourceId: number): void {
  const onlyHere = `(SELECT min(source_id = ?) FROM messages m
    JOIN locations l ON l.message_id = m.id JOIN containers c ON c.id = l.container_id
    WHERE m.sha256 = d.sha256)`;
  db.transaction(() => {
    db.run(`DELETE FROM decisions AS d WHERE ${onlyHere}`, sourceId);
    db.run(`DELETE FROM decision_steps AS d WHERE ${onlyHere}`, sourceId);
  });
}
