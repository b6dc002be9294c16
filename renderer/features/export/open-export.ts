import { openDialog } from '../../state/dialogs.svelte.ts';
import { currentPage, triage } from '../../state/navigation.svelte.ts';
import ExportDialog from './ExportDialog.svelte';

/** Offers the list's filter only while the list is in view. */
export function exportShown(): void {
  const listed = currentPage.value === 'messages';
  openDialog(ExportDialog, listed ? { part: { label: 'This list', filter: triage.filter } } : {});
}
