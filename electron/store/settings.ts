import type { Settings } from '../contracts/api/settings.ts';
import type { Database } from './database.ts';

const defaultSettings: Settings = {
  sensitivity: 'normal',
  ownAddresses: [],
  ownDomains: [],
  keyPeople: [],
  trusted: [],
  blocked: [],
  model: 'auto',
  hardware: 'auto',
};

export function readSettings(db: Database): Settings {
  const stored = db.value<string>('SELECT json_group_object(name, json(value)) FROM settings')!;
  return { ...defaultSettings, ...db.parse<Partial<Settings>>(stored) };
}

export function saveSettings(db: Database, changes: Partial<Settings>): void {
  db.transaction(() => {
    for (const [name, value] of Object.entries(changes)) {
      if (value === undefined) continue;
      db.run('INSERT OR REPLACE INTO settings VALUES (?, ?)', name, JSON.stringify(value));
    }
  });
}
