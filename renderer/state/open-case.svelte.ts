import type { CaseDetails } from '../../electron/contracts/api/cases.ts';

/** The case that every page now shows in place of the user's own mail. */
export const openCase = new (class {
  details = $state.raw<CaseDetails | null>(null);
})();
