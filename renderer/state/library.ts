import { createContext } from 'svelte';
import type { Overview } from '../../electron/contracts/api/messages.ts';
import type { Source } from '../../electron/contracts/api/scans.ts';
import type { Query } from '../api/query.svelte.ts';

/** What has been scanned, loaded once for all pages. */
export const [getLibrary, setLibrary] = createContext<{
  sources: Query<Source[]>;
  overview: Query<Overview>;
}>();
