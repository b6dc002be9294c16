import type { ImapFlow, ImapFlowError, ListResponse } from 'imapflow';
import type { AccountSettings, FolderRole, MailFolder } from '../../contracts/api/accounts.ts';
import { isRefusal } from './problems.ts';

export interface ServerFolder extends MailFolder {
  /** Changes when mail arrives or leaves; empty if the server would not say. */
  stamp: string;
}

const roles: Record<string, FolderRole> = {
  '\\Inbox': 'inbox',
  '\\Sent': 'sent',
  '\\Drafts': 'drafts',
  '\\Junk': 'junk',
  '\\Trash': 'trash',
  '\\All': 'all',
  '\\Flagged': 'flagged',
};

export function isGmail(client: ImapFlow): boolean {
  return client.capabilities.has('X-GM-EXT-1');
}

function sharedPrefixes({ namespaces }: ImapFlow): string[] {
  return [...(namespaces?.other || []), ...(namespaces?.shared || [])].map(({ prefix }) => prefix);
}

/** The longest prefix decides, as a shared namespace may have an empty one. */
function isShared(client: ImapFlow, { path, delimiter }: ListResponse): boolean {
  const longestMatch = (prefixes: string[]): number =>
    Math.max(-1, ...prefixes.filter((p) => (path + delimiter).startsWith(p)).map((p) => p.length));
  const personal = client.namespaces?.personal.map(({ prefix }) => prefix) ?? [];
  return path !== 'INBOX' && longestMatch(sharedPrefixes(client)) > longestMatch(personal);
}

function describe(client: ImapFlow, entry: ListResponse): ServerFolder {
  const { path, status, specialUse } = entry;
  const shared = isShared(client, entry);
  const known = status && status.uidNext !== undefined && status.uidValidity !== undefined;
  return {
    path,
    levels: [...entry.parent, entry.name],
    // What lies in someone else's Sent folder is not the user's own mail.
    role: shared ? null : (roles[specialUse ?? ''] ?? null),
    shared,
    messages: entry.flags.has('\\Noselect') ? null : (status && status.messages) || 0,
    byDefault: false,
    stamp: known ? `${status.uidValidity}:${status.uidNext}:${status.messages}` : '',
  };
}

/** Views and labels only repeat mail that lies in another folder. */
function defaultRule(client: ImapFlow, folders: ServerFolder[]): (folder: ServerFolder) => boolean {
  const hasAll = folders.some(({ role }) => role === 'all');
  if (isGmail(client) && hasAll) {
    return ({ role }) => role === 'all' || role === 'junk' || role === 'trash';
  }
  const isProton = /proton/i.test(client.serverInfo?.name || '');
  return ({ role, shared, levels }) =>
    !shared && role !== 'all' && role !== 'flagged' && !(isProton && levels[0] === 'Labels');
}

interface Commands {
  run(
    command: 'LIST',
    reference: string,
    pattern: string,
    options: object,
  ): Promise<ListResponse[]>;
}

/** Every folder of every namespace, the inbox first. */
export async function listFolders(client: ImapFlow): Promise<ServerFolder[]> {
  const options = { statusQuery: { messages: true, uidNext: true, uidValidity: true } };
  const entries = await client.list(options);
  for (const prefix of sharedPrefixes(client)) {
    if (entries.some(({ path }) => path.startsWith(prefix))) continue;
    // Some servers list a namespace only when asked for it by name, which `list` cannot do.
    const listed = await (client as unknown as Commands)
      .run('LIST', '', `${prefix}*`, options)
      .catch((error: ImapFlowError) => (isRefusal(error) ? [] : Promise.reject(error)));
    entries.push(...listed.filter(({ path }) => path.startsWith(prefix)));
  }
  const folders = entries.map((entry) => describe(client, entry));
  const isDefault = defaultRule(client, folders);
  return folders.map((folder) => ({
    ...folder,
    byDefault: folder.messages !== null && isDefault(folder),
  }));
}

export function isChosen(folder: MailFolder, { folders }: AccountSettings): boolean {
  const choice = folders.find(({ path }) => path === folder.path);
  return folder.messages !== null && (choice?.chosen ?? folder.byDefault);
}

/** Finds a folder by its path, or as people write it: with slashes, and without the personal prefix. */
export function findFolder<Folder extends MailFolder>(
  folders: Folder[],
  name: string,
): Folder | undefined {
  const spellings = ({ path, levels }: MailFolder): string[] =>
    [path, levels.join('/')].flatMap((spelling) => [spelling, spelling.replace(/^INBOX[./]/, '')]);
  const lowerName = name.toLowerCase();
  return (
    folders.find(({ path }) => path === name) ??
    folders.find((folder) => spellings(folder).includes(name)) ??
    folders.find((folder) => spellings(folder).some((each) => each.toLowerCase() === lowerName))
  );
}
