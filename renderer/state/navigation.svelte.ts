import type { Filter } from '../../electron/contracts/api/messages.ts';
import type { Verdict } from '../../electron/contracts/judgement.ts';
import { Remembered } from './remembered.svelte.ts';

export type PageId =
  | 'overview'
  | 'messages'
  | 'check'
  | 'sources'
  | 'cases'
  | 'accounts'
  | 'compare'
  | 'learning'
  | 'settings';

export const warnings: Verdict[] = ['phishing', 'suspicious'];

export const currentPage = new Remembered<PageId>('page', 'messages');

/** What the Messages page shows. It lives here so that any screen can lead to its messages. */
export const triage = new (class {
  filter = $state.raw<Filter>({ verdicts: warnings });
  /** Set to move the focus to the search box, which clears it. */
  wantsSearch = $state(false);
})();

export function go(page: PageId): void {
  currentPage.value = page;
}

export function showMessages(filter: Filter): void {
  triage.filter = filter;
  go('messages');
}

/** Changes some conditions of the list's filter; undefined removes one. */
export function refine(changes: Filter): void {
  const entries = Object.entries({ ...triage.filter, ...changes });
  triage.filter = Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}
