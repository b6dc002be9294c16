import type { Command } from '../../electron/contracts/api/desktop.ts';
import CaseDialog from '../features/cases/CaseDialog.svelte';
import { chooseCase } from '../features/cases/switching.ts';
import { exportShown } from '../features/export/open-export.ts';
import ShortcutSheet from '../features/shortcuts/ShortcutSheet.svelte';
import { undoDecision } from '../state/decisions.ts';
import { openDialog } from '../state/dialogs.svelte.ts';
import { go, triage } from '../state/navigation.svelte.ts';
import { chooseAndScan, scanSample } from '../state/scanning.svelte.ts';

/** What each item of the native menu does. */
export const commands: Record<Command, () => unknown> = {
  'open-files': () => chooseAndScan('files'),
  'open-folder': () => chooseAndScan('folder'),
  'open-sample': scanSample,
  'new-case': () => openDialog(CaseDialog, {}),
  'open-case': chooseCase,
  export: exportShown,
  undo: undoDecision,
  search() {
    go('messages');
    triage.wantsSearch = true;
  },
  'show-overview': () => go('overview'),
  'show-messages': () => go('messages'),
  'show-check': () => go('check'),
  'show-sources': () => go('sources'),
  'show-settings': () => go('settings'),
  'show-shortcuts': () => openDialog(ShortcutSheet, {}),
};
