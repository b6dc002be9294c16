import { randomUUID } from 'node:crypto';
import type { Container } from '../../contracts/source.ts';
import { findFolder, isChosen, isGmail, listFolders, type ServerFolder } from './folders.ts';
import type { Ledger } from './ledger.ts';
import { AccountError } from './problems.ts';
import { gmailHidesAllMail } from './provider-limits.ts';
import type { Session } from './session.ts';
import { syncFolder, type Sync } from './sync-folder.ts';
import { folderUrl } from './url.ts';

export interface SyncScope {
  /** By name; an empty one stands for the account's chosen folders, which are the default. */
  folders?: string[];
  since?: number;
}

export interface SyncPlan {
  containers: Container[];
  /** Mail that is known to be out of reach, one sentence a cause. */
  problems: string[];
}

const namesListed = 15;

/** The named folder or, if it can hold no mail itself, the folders in it. */
function foldersNamed(folders: ServerFolder[], name: string): ServerFolder[] {
  const selectable = folders.filter(({ messages }) => messages !== null);
  const folder = findFolder(folders, name);
  if (!folder) {
    const names = selectable.slice(0, namesListed).map(({ path }) => path);
    const more = selectable.length > namesListed ? ' and others' : '';
    throw new AccountError(
      'settings',
      `The server has no folder “${name}”. Choose one of: ${names.join(', ')}${more}.`,
    );
  }
  if (folder.messages !== null) return [folder];
  return selectable.filter(({ levels }) => folder.levels.every((each, i) => each === levels[i]));
}

/** One container for each folder to sync. They share the session, so read them one at a time. */
export async function planSync(
  session: Session,
  ledger: Ledger,
  scope: SyncScope = {},
): Promise<SyncPlan> {
  const { settings } = session;
  const { folders, gmail } = await session.run(async (client) => ({
    folders: await listFolders(client),
    gmail: isGmail(client),
  }));
  const { folders: names = [''] } = scope;
  const chosen = new Set(
    names.flatMap((name) =>
      name ? foldersNamed(folders, name) : folders.filter((folder) => isChosen(folder, settings)),
    ),
  );
  ledger.forgetAllBut(folders.map(({ path }) => folderUrl(settings, path)));

  const problems = settings.folders
    .filter((choice) => choice.chosen && !folders.some(({ path }) => path === choice.path))
    .map(
      ({ path }) =>
        `The folder “${path}” is no longer on the server, or no longer shared with you. Choose the account’s folders again.`,
    );
  if (gmail && names.includes('') && !folders.some(({ role }) => role === 'all')) {
    problems.push(gmailHidesAllMail);
  }

  const sync: Sync = {
    session,
    ledger,
    since: scope.since ?? null,
    metered: gmail,
    fetched: new Set(),
  };
  const containers = [...chosen].map((folder): Container => ({
    path: folderUrl(settings, folder.path),
    stamp: `${folder.stamp || randomUUID()} ${scope.since ?? ''}`,
    incremental: true,
    size: folder.messages ?? 0,
    messages: (onProgress) => syncFolder(sync, folder, onProgress),
  }));
  return { containers, problems };
}
