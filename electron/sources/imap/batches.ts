import type { FetchMessageObject } from 'imapflow';
import type { FolderRole } from '../../contracts/api/accounts.ts';
import type { Location, LocationFlag } from '../../contracts/source.ts';
import { inFolder, type OpenFolder } from './download.ts';
import type { ServerFolder } from './folders.ts';
import { writePointer } from './pointer.ts';
import { uidSet, uidsPerCommand } from './uid-set.ts';
import { folderUrl } from './url.ts';

/** A message as the server describes it, before it is fetched. */
export interface Listed {
  location: Location;
  size: number;
  arrived: number;
  serverId: string;
}

/** Small at first, so that results show at once; then large, so that round trips hardly count. */
const firstPage = 50;
const batchBytes = 12 * 1024 * 1024;

const flagByRole: Partial<Record<FolderRole, LocationFlag>> = {
  sent: 'sent',
  drafts: 'draft',
  junk: 'junk',
  trash: 'deleted',
};

export function roleFlags({ role }: ServerFolder): LocationFlag[] {
  const flag = role && flagByRole[role];
  return flag ? [flag] : [];
}

function flagsOf(folder: ServerFolder, { flags, labels }: FetchMessageObject): LocationFlag[] {
  const found = new Set(roleFlags(folder));
  if (labels?.has('\\Sent')) found.add('sent');
  if (flags?.has('\\Draft') || labels?.has('\\Draft')) found.add('draft');
  if (flags?.has('\\Deleted')) found.add('deleted');
  return [...found];
}

/** Describes messages a page at a time, in the order given; those left out get a bare description. */
export async function* listPages(
  open: OpenFolder,
  folder: ServerFolder,
  uids: number[],
): AsyncGenerator<Listed[]> {
  const path = folderUrl(open.session.settings, folder.path);
  const query = { size: true, internalDate: true, flags: true, labels: true };

  for (let start = 0, length = firstPage; start < uids.length;) {
    const page = uids.slice(start, start + length);
    start += length;
    length = Math.min(length * 4, uidsPerCommand);

    const rows = await inFolder(open, (client) =>
      client.fetchAll(uidSet(page), query, { uid: true }),
    );
    // Rows without a size are the server's news of flags that changed meanwhile.
    const byUid = new Map(rows.filter((row) => 'size' in row).map((row) => [row.uid, row]));
    yield page.map((uid) => {
      const row: FetchMessageObject = byUid.get(uid) ?? { uid, seq: 0 };
      const arrived = row.internalDate instanceof Date ? row.internalDate.getTime() : Date.now();
      const serverId = row.emailId ?? '';
      const location: Location = {
        path,
        index: uid,
        pointer: writePointer({
          uidValidity: open.uidValidity,
          arrived,
          serverId,
          withheld: false,
        }),
        folder: folder.path,
        labels: [...(row.labels ?? [])].map((label) => label.replace(/^\\/, '')),
        flags: flagsOf(folder, row),
      };
      return { location, size: row.size ?? 0, arrived, serverId };
    });
  }
}

export function* splitBySize(page: Listed[]): Generator<Listed[]> {
  let batch: Listed[] = [];
  let bytes = 0;
  for (const message of page) {
    if (bytes > 0 && bytes + message.size > batchBytes) {
      yield batch;
      [batch, bytes] = [[], 0];
    }
    batch.push(message);
    bytes += message.size;
  }
  if (batch.length > 0) yield batch;
}
