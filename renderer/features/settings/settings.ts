import { createContext } from 'svelte';
import type { Settings } from '../../../electron/contracts/api/settings.ts';

export interface SettingsEditor {
  readonly current: Settings;
  /** Saves at once. A failure becomes a toast. */
  change(changes: Partial<Settings>): Promise<void>;
}

export const [getSettings, setSettings] = createContext<SettingsEditor>();
