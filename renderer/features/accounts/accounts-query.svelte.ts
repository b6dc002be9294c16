import { onEvent } from '../../api/client.svelte.ts';
import { query, type Query } from '../../api/query.svelte.ts';

/** A query that loads again whenever an account or the quarantine log changes. */
export function accountsQuery<Value>(load: () => Promise<Value>): Query<Value> {
  const loaded = query(load, { live: false });
  $effect(() => onEvent('accounts', () => loaded.reload()));
  return loaded;
}
