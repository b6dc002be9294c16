import AtSign from '@lucide/svelte/icons/at-sign';
import FileText from '@lucide/svelte/icons/file-text';
import FolderOpen from '@lucide/svelte/icons/folder-open';
import AccountDialog from '../features/accounts/AccountDialog.svelte';
import { openDialog } from '../state/dialogs.svelte.ts';
import { chooseAndScan } from '../state/scanning.svelte.ts';
import type { Icon } from '../ui/look.ts';

/** The ways to bring mail in: cards on the welcome screen, and the Add mail menu. */
export const mailOpeners: { title: string; text: string; icon: Icon; run: () => unknown }[] = [
  {
    title: 'Add an account…',
    text: 'Gmail, Microsoft 365, iCloud or any IMAP mailbox',
    icon: AtSign,
    run: () => openDialog(AccountDialog, { account: null }),
  },
  {
    title: 'Open files…',
    text: 'Saved mail, mbox, Outlook, Google Takeout or text messages',
    icon: FileText,
    run: () => chooseAndScan('files'),
  },
  {
    title: 'Open a folder…',
    text: 'Thunderbird, Apple Mail, Maildir or any folder of mail',
    icon: FolderOpen,
    run: () => chooseAndScan('folder'),
  },
];
