import type { ImapFlow } from 'imapflow';
import type { Listed } from './batches.ts';
import { isGmail, type ServerFolder } from './folders.ts';
import type { Ledger } from './ledger.ts';

export const day = 86_400_000;

/**
 * Google may block an account past 2,500 MB a day. Some is left for the user's mail app, and old
 * mail stops sooner than new, so that a backlog never blinds the watch.
 */
export const gmailDailyBytes = { oldMail: 1_800_000_000, newMail: 2_000_000_000 };

/** As many of the first messages as today's allowance covers, charged before they are fetched. */
export function spendAllowance(ledger: Ledger, messages: Listed[]): Listed[] {
  const before = ledger.bytesInLastDay();
  const covered: Listed[] = [];
  let bytes = 0;
  for (const message of messages) {
    const allowance = gmailDailyBytes[message.arrived > Date.now() - day ? 'newMail' : 'oldMail'];
    if (before + bytes + message.size > allowance) break;
    bytes += message.size;
    covered.push(message);
  }
  ledger.addBytes(bytes);
  return covered;
}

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
