import { UserError } from '../../contracts/errors.ts';
import { limits } from '../../contracts/limits.ts';
import type { FoundMessage, Location } from '../../contracts/source.ts';
import { listPages, splitBySize, type Listed } from './batches.ts';
import { download, inFolder, searchUids, type Download, type OpenFolder } from './download.ts';
import type { ServerFolder } from './folders.ts';
import type { Ledger } from './ledger.ts';
import { readPointer } from './pointer.ts';
import { findHiddenMail, gmailAllowanceSpent, isSubstituteNotice } from './provider-limits.ts';
import { openFolder, type Session } from './session.ts';
import { uidSet } from './uid-set.ts';
import { folderUrl } from './url.ts';

export interface Sync {
  session: Session;
  ledger: Ledger;
  /** Mail that arrived earlier is left alone. */
  since: number | null;
  dailyBytes: number;
  /** Server ids of the messages that this sync has fetched. */
  fetched: Set<string>;
}

const day = 86_400_000;
const tooLarge = `It is larger than ${limits.messageBytes / 1024 / 1024} MB.`;

/** Brings the ledger into line with the folder, and lists the UIDs still to fetch, newest first. */
function compare(
  { session, ledger, since }: Sync,
  folder: ServerFolder,
): Promise<{ open: OpenFolder; missing: number[]; hidden: string }> {
  const url = folderUrl(session.settings, folder.path);
  return session.run(async (client) => {
    const mailbox = await openFolder(client, folder.path);
    const uidValidity = String(mailbox.uidValidity);
    const present = new Set(mailbox.exists > 0 ? await searchUids(client, { all: true }) : []);
    const hidden = await findHiddenMail(client, folder, present.size);
    // Servers may compare only dates, in their own time zone.
    const wanted = new Set(
      since === null ? present : await searchUids(client, { since: new Date(since - day) }),
    );

    const gone: number[] = [];
    for (const { uid, pointer, current } of ledger.stored(url)) {
      const renumbered = readPointer(pointer).uidValidity !== uidValidity;
      if (renumbered || (!present.has(uid) && !hidden)) gone.push(uid);
      else if (current) wanted.delete(uid);
    }
    ledger.forget(url, gone);
    const missing = [...wanted].sort((a, b) => b - a);
    return { open: { session, path: folder.path, uidValidity }, missing, hidden };
  });
}

function toMessage(location: Location, answer: Download | undefined): FoundMessage {
  if (answer && 'refused' in answer) {
    return { location, problem: `The server would not send it (${answer.refused}).` };
  }
  if (!answer?.length) {
    return { location, problem: 'The server sent nothing for it; it may be a calendar item.' };
  }
  if (answer.length > limits.messageBytes) return { location, problem: tooLarge };
  const gaps = isSubstituteNotice(answer)
    ? ['The server seems to have sent a notice in place of the item itself.']
    : [];
  return { location, channel: 'mail', bytes: answer, gaps };
}

/** Tells mail that was deleted a moment ago from mail that the server passed over. */
async function findDeleted(open: OpenFolder, unanswered: number[]): Promise<Set<number>> {
  if (unanswered.length === 0) return new Set();
  const left = await inFolder(open, async (client) => {
    await client.noop();
    return searchUids(client, { uid: uidSet(unanswered) });
  });
  return new Set(unanswered.filter((uid) => !left.includes(uid)));
}

async function fetchBatch(
  { ledger, dailyBytes, fetched }: Sync,
  open: OpenFolder,
  batch: Listed[],
): Promise<{ messages: FoundMessage[]; refused: number }> {
  const fitting = batch.filter(({ size }) => size <= limits.messageBytes);
  if (dailyBytes < Infinity) {
    const bytes = fitting.reduce((sum, { size }) => sum + size, 0);
    if (ledger.bytesInLastDay() + bytes > dailyBytes) throw new UserError(gmailAllowanceSpent);
    ledger.addBytes(bytes);
  }
  const uids = fitting.map(({ location }) => location.index);
  const downloads = await download(open, uids);
  const unanswered = uids.filter((uid) => {
    const answer = downloads.get(uid);
    return !(answer instanceof Uint8Array && answer.length > 0);
  });
  const deleted = await findDeleted(open, unanswered);

  const messages: FoundMessage[] = [];
  let refused = 0;
  for (const { location, size, serverId } of batch) {
    if (deleted.has(location.index)) continue;
    const answer = downloads.get(location.index);
    const message =
      size > limits.messageBytes ? { location, problem: tooLarge } : toMessage(location, answer);
    if (answer && 'refused' in answer) refused++;
    if (serverId && 'bytes' in message) fetched.add(serverId);
    messages.push(message);
  }
  return { messages, refused };
}

async function* fetchMissing(sync: Sync, folder: ServerFolder): AsyncGenerator<FoundMessage[]> {
  const { ledger, since, fetched } = sync;
  const { open, missing, hidden } = await compare(sync, folder);
  let refused = 0;

  for await (const page of listPages(open, folder, missing)) {
    const needed: Listed[] = [];
    for (const listed of page) {
      const { serverId, arrived, location } = listed;
      if (since !== null && arrived < since) continue;
      if (serverId && (fetched.has(serverId) || ledger.holds(serverId))) ledger.addCopy(location);
      else needed.push(listed);
    }
    for (const batch of splitBySize(needed)) {
      const outcome = await fetchBatch(sync, open, batch);
      refused += outcome.refused;
      yield outcome.messages;
    }
  }

  if (hidden) throw new UserError(hidden);
  if (refused > 0) {
    throw new UserError(
      `The server would not send ${refused} of the messages in “${folder.path}”. The next sync will ask again.`,
    );
  }
}

/** Yields the folder's messages that are not stored yet, newest first, fetching a batch ahead. */
export async function* syncFolder(
  sync: Sync,
  folder: ServerFolder,
  onProgress: (done: number) => void,
): AsyncGenerator<FoundMessage> {
  const batches = fetchMissing(sync, folder);
  let done = 0;
  for (let next = batches.next(); ;) {
    const batch = await next;
    if (batch.done) break;
    next = batches.next();
    // A failure ahead is raised when its turn comes, or never if the reader stops first.
    next.catch(() => null);
    for (const message of batch.value) {
      yield message;
      onProgress(++done);
    }
  }
  onProgress(folder.messages ?? done);
}
