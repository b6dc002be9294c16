import { UserError } from '../../contracts/errors.ts';
import type { FoundMessage } from '../../contracts/source.ts';
import { listPages, splitBySize, type Listed } from './batches.ts';
import { listUids, searchUids, type OpenFolder } from './download.ts';
import { fetchBatch } from './fetch-batch.ts';
import type { ServerFolder } from './folders.ts';
import type { Ledger } from './ledger.ts';
import { readPointer } from './pointer.ts';
import { day, findHiddenMail, gmailAllowanceSpent, spendAllowance } from './provider-limits.ts';
import { openFolder, type Session } from './session.ts';
import { folderUrl } from './url.ts';

export interface Sync {
  session: Session;
  ledger: Ledger;
  /** Mail that arrived earlier is left alone. */
  since: number | null;
  /** Whether downloads count against Gmail's daily allowance. */
  metered: boolean;
  /** Server ids of the messages that this sync has fetched. */
  fetched: Set<string>;
}

/** Brings the ledger into line with the folder, and lists the UIDs still to fetch, newest first. */
function compare(
  { session, ledger, since }: Sync,
  folder: ServerFolder,
): Promise<{ open: OpenFolder; missing: number[]; hidden: string }> {
  const url = folderUrl(session.settings, folder.path);
  return session.run(async (client) => {
    const mailbox = await openFolder(client, folder.path);
    const uidValidity = String(mailbox.uidValidity);
    const present = new Set(await listUids(client, mailbox));
    const hidden = await findHiddenMail(client, folder, present.size);
    // Servers may compare only dates, in their own time zone.
    const wanted = new Set(
      since === null ? present : await searchUids(client, { since: new Date(since - day) }),
    );

    const gone: number[] = [];
    const withheld = new Set<number>();
    for (const { uid, pointer, current } of ledger.stored(url)) {
      const known = readPointer(pointer);
      const renumbered = known.uidValidity !== uidValidity;
      if (renumbered || (!present.has(uid) && !hidden)) gone.push(uid);
      else if (known.withheld) withheld.add(uid);
      else if (current) wanted.delete(uid);
    }
    ledger.forget(url, gone);
    // What failed before comes last, so that it cannot stand in the way of the rest.
    const missing = [...wanted].sort((a, b) => +withheld.has(a) - +withheld.has(b) || b - a);
    return { open: { session, path: folder.path, uidValidity }, missing, hidden };
  });
}

async function* fetchMissing(sync: Sync, folder: ServerFolder): AsyncGenerator<FoundMessage[]> {
  const { ledger, since, metered, fetched } = sync;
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
      const allowed = metered ? spendAllowance(ledger, batch) : batch;
      const outcome = await fetchBatch(open, allowed);
      refused += outcome.refused;
      for (const { location } of outcome.messages) {
        fetched.add(readPointer(location.pointer).serverId);
      }
      yield outcome.messages;
      if (outcome.gaveUp) {
        throw new UserError(
          `The server has stopped sending the messages of “${folder.path}”; it may be limiting downloads. The next sync will resume here.`,
        );
      }
      if (allowed.length < batch.length) throw new UserError(gmailAllowanceSpent);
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
