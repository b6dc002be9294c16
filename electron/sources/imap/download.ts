import type { ImapFlow, ImapFlowError, MailboxObject, SearchObject } from 'imapflow';
import { UserError } from '../../contracts/errors.ts';
import { limits } from '../../contracts/limits.ts';
import type { Location } from '../../contracts/source.ts';
import { readPointer } from './pointer.ts';
import { isBusy, isRefusal, serverWords } from './problems.ts';
import { resumeFolder, type Session } from './session.ts';
import { expandUidSet, uidSet } from './uid-set.ts';

export interface OpenFolder {
  session: Session;
  path: string;
  uidValidity: string;
}

/** A message's bytes, or the server's reason for withholding them. */
export type Download = Uint8Array | { refused: string };

export interface Downloads {
  answers: Map<number, Download>;
  /** Left when so many failed in a row that the fault must be the server's. */
  unasked: Set<number>;
}

const dropsBeforeBlamingMessage = 3;
const pauseAfterDrop = 200;
/** A refusal costs the server little; a drop means signing in again, which gets accounts blocked. */
const patience = { whole: 50, refusal: 1, drop: 5 };

export function inFolder<Result>(
  { session, path, uidValidity }: OpenFolder,
  step: (client: ImapFlow) => Promise<Result>,
): Promise<Result> {
  return session.run(async (client) => {
    await resumeFolder(client, path, uidValidity);
    return step(client);
  });
}

/** A refused search must not read as an empty folder. */
export async function searchUids(client: ImapFlow, query: SearchObject): Promise<number[]> {
  const uids = await client.search(query, { uid: true });
  if (!uids) throw new Error('the server would not list the messages');
  return uids;
}

/** Asks for ranges where it can, as a large folder's UIDs, one by one, come to megabytes a sync. */
export async function listUids(client: ImapFlow, { exists }: MailboxObject): Promise<number[]> {
  if (exists === 0) return [];
  const ranges =
    client.capabilities.has('ESEARCH') &&
    (await client.search({ all: true }, { uid: true, returnOptions: ['ALL'] }));
  const uids = ranges && 'all' in ranges && expandUidSet(ranges.all ?? '', exists);
  return uids && uids.length === exists ? uids : searchUids(client, { all: true });
}

/**
 * Fetches whole messages without marking them read; those that the server passes over are left out.
 * What arrived before a drop is kept, and one message that always fails cannot hold up the rest.
 */
export async function download(folder: OpenFolder, uids: number[]): Promise<Downloads> {
  const answers = new Map<number, Download>();
  const pending = new Set(uids);
  let failures = 0;
  let strikes = 0;

  while (pending.size > 0 && strikes < patience.whole) {
    await inFolder(folder, async (client) => {
      const asked = failures === 0 ? [...pending] : [Math.min(...pending)];
      try {
        const query = { source: { maxLength: limits.messageBytes + 1 } };
        for await (const { uid, source } of client.fetch(uidSet(asked), query, { uid: true })) {
          if (!source || !pending.delete(uid)) continue;
          answers.set(uid, source);
          failures = strikes = 0;
        }
        for (const uid of asked) pending.delete(uid);
        failures = 0;
      } catch (caught) {
        const error = caught as ImapFlowError;
        if (isBusy(error) || folder.session.closed) throw error;
        if (!isRefusal(error)) await folder.session.pause(failures * pauseAfterDrop);
        failures++;
        strikes += isRefusal(error) ? patience.refusal : patience.drop;
        const [uid] = asked;
        const blamed = isRefusal(error) || failures > dropsBeforeBlamingMessage;
        if (asked.length === 1 && blamed && pending.delete(uid!)) {
          answers.set(uid!, { refused: serverWords(error) });
          failures = 0;
        }
      }
    });
  }
  return { answers, unasked: pending };
}

export async function downloadAt(session: Session, location: Location): Promise<Uint8Array> {
  const { uidValidity } = readPointer(location.pointer);
  const { answers } = await download({ session, path: location.folder, uidValidity }, [
    location.index,
  ]);
  const message = answers.get(location.index);
  if (message instanceof Uint8Array) return message;
  throw new UserError(
    message
      ? `The server would not send this message (${message.refused}).`
      : `This message is no longer in “${location.folder}”. Sync the account to find it.`,
  );
}
