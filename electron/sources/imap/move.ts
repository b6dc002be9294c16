import type { ImapFlow } from 'imapflow';
import { UserError } from '../../contracts/errors.ts';
import type { Location } from '../../contracts/source.ts';
import { searchUids } from './download.ts';
import { findFolder, isGmail, listFolders, type ServerFolder } from './folders.ts';
import { readPointer } from './pointer.ts';
import { AccountError } from './problems.ts';
import { openFolder, RenumberedError, type Session } from './session.ts';
import { inGroups, uidSet } from './uid-set.ts';

/** Where a message lies on its server. */
export interface Place {
  folder: string;
  uidValidity: string;
  uid: number;
}

export function placeOf({ folder, index, pointer }: Location): Place {
  return { folder, uidValidity: readPointer(pointer).uidValidity, uid: index };
}

/**
 * Without UIDPLUS, the only way to finish a move by hand is an EXPUNGE of the whole folder, which
 * destroys what others flagged as deleted; and even with MOVE, the new UID that undo needs is lost.
 */
function requireSafeMoves({ capabilities, host }: ImapFlow): void {
  if (capabilities.has('UIDPLUS')) return;
  throw new AccountError(
    'settings',
    `${host} cannot move messages safely and reversibly (it lacks UIDPLUS), so nothing was moved. Move them in your mail app instead.`,
  );
}

/** Finds the folder, or makes it among the user's own. */
export function prepareFolder(session: Session, name: string): Promise<ServerFolder> {
  return session.run(async (client) => {
    requireSafeMoves(client);
    let folder = findFolder(await listFolders(client), name);
    if (!folder) {
      const { prefix = '', delimiter } = client.namespaces?.personal[0] ?? {};
      const levels = name.replaceAll('/', delimiter ?? '/');
      const path = levels.startsWith(prefix) ? levels : prefix + levels;
      await client.mailboxCreate(path);
      folder = findFolder(await listFolders(client), path);
    }
    if (folder && folder.messages !== null) return folder;
    throw new UserError(`The folder “${name}” cannot hold messages. Choose another.`);
  });
}

/** Moving out of Gmail's All Mail only adds a label: to leave the inbox, mail is moved from there. */
export function findPlaces(session: Session, locations: Location[]): Promise<Place[]> {
  return session.run(async (client) => {
    if (!isGmail(client)) return locations.map(placeOf);
    const uidValidity = String((await openFolder(client, 'INBOX')).uidValidity);
    const places: Place[] = [];
    for (const location of locations) {
      const { serverId } = readPointer(location.pointer);
      const [uid] = serverId ? await searchUids(client, { emailId: serverId }) : [];
      places.push(uid ? { folder: 'INBOX', uidValidity, uid } : placeOf(location));
    }
    return places;
  });
}

/**
 * Moves messages out of one folder, yielding their new places by old UID as each group is done.
 * A message that has left the folder is passed over, so a repeat after a drop moves nothing twice.
 */
export async function* moveMessages(
  session: Session,
  { folder, uidValidity }: Omit<Place, 'uid'>,
  uids: number[],
  destination: string,
): AsyncGenerator<Map<number, Place>> {
  for (const group of inGroups(uids)) {
    yield session.run(async (client) => {
      requireSafeMoves(client);
      const mailbox = await openFolder(client, folder, 'write');
      if (String(mailbox.uidValidity) !== uidValidity) throw new RenumberedError(folder);
      if (mailbox.readOnly || mailbox.permanentFlags?.has('\\Deleted') === false) {
        throw new UserError(`You may read “${folder}”, but not move mail out of it.`);
      }
      const present = await searchUids(client, { uid: uidSet(group) });
      if (present.length === 0) return new Map<number, Place>();

      const moved = await client.messageMove(uidSet(present), destination, { uid: true });
      if (!moved) {
        throw new UserError(
          client.usable
            ? `The server would not move mail from “${folder}” to “${destination}”. Check that the folder exists, has room, and that you may write to it.`
            : `The connection dropped while mail was moving from “${folder}” to “${destination}”. Sync the account to see where it lies now.`,
        );
      }
      // A server keeps the new UIDs back from a user who may not read the destination.
      const place = (uid: number): Place => ({
        folder: destination,
        uidValidity: String(moved.uidValidity ?? ''),
        uid: moved.uidMap?.get(uid) ?? 0,
      });
      const done = moved.uidMap ? [...moved.uidMap.keys()] : present;
      return new Map(done.map((uid) => [uid, place(uid)]));
    });
  }
}
