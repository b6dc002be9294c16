import type { ImapFlow } from 'imapflow';
import { isGmail, type ServerFolder } from './folders.ts';

/** Google may block an account past 2,500 MB a day; the rest is left for the user's mail app. */
export const gmailDailyBytes = 2_000_000_000;

export const gmailAllowanceSpent =
  'Gmail’s daily download allowance is used up, so older mail will follow within a day. To scan it all now, export it with Google Takeout and open the file.';

export const gmailHidesAllMail =
  'Gmail hides All Mail, so archived mail with no label was not scanned. In Gmail’s settings, under Labels, turn on “Show in IMAP” for All Mail.';

const yahooFolderCap = 10_000;
const gmailFolderCaps = [1000, 2000, 5000, 10_000];

/** Says so if the server shows only `shown` of the folder's messages; otherwise is empty. */
export async function findHiddenMail(
  client: ImapFlow,
  { path, messages }: ServerFolder,
  shown: number,
): Promise<string> {
  const count = shown.toLocaleString('en');
  // Yahoo and AOL, alone, have this capability.
  if (client.capabilities.has('XYMHIGHESTMODSEQ') && shown === yahooFolderCap) {
    return `The server shows only the newest ${count} messages of “${path}”. To scan the rest, change the account’s server to export.imap.mail.yahoo.com (for AOL, export.imap.aol.com).`;
  }
  if (isGmail(client) && gmailFolderCaps.includes(shown)) {
    return `Gmail may be showing only the newest ${count} messages of “${path}”. Check “Folder size limits” in Gmail’s settings, under Forwarding and POP/IMAP.`;
  }
  if ((messages ?? 0) <= shown) return '';
  // The earlier count may only be stale.
  const status = await client.status(path, { messages: true });
  const held = Math.min((status && status.messages) || 0, messages ?? 0);
  if (held <= shown) return '';
  return `The server shows only ${count} of the ${held.toLocaleString('en')} messages in “${path}”. To scan the rest, export the mailbox and open the file.`;
}

/** Exchange answers with a notice of its own for items that it cannot convert, such as meetings. */
export function isSubstituteNotice(bytes: Uint8Array): boolean {
  const opening = Buffer.from(bytes.buffer, bytes.byteOffset, Math.min(bytes.length, 1000));
  return opening.includes('Subject: Retrieval using the IMAP4 protocol failed');
}
