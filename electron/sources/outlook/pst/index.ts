import { mapiNumber, mapiProperty, mapiType } from '../../../contracts/mapi.ts';
import type { Content, Item } from '../../format.ts';
import type { Input } from '../../input.ts';
import { describeFailure, summarise } from '../../problems.ts';
import { openRandomAccess } from '../../random-access.ts';
import { textReader, type MapiAttachment, type MapiMessage } from '../mapi-message.ts';
import { mapiToMime } from '../mapi-to-mime.ts';
import { Database, type Node } from './database.ts';
import { Heap } from './heap.ts';

const nodeKind = { folder: 2, message: 4, attachment: 5 };
const kindOf = (id: number): number => id & 0x1f;
const recipientTable = 0x692;
const attachedMessage = 5;
const deepestFolder = 100;
/** Outlook shows only what lies below these. */
const storageFolders = /^(?:Root - Mailbox\/IPM_SUBTREE|Top of [^/]*)(?:\/|$)/;
/** Items that are not mail, by their class after `IPM.`. They are scanned, as invitations carry lures. */
const itemLabels = new Map([
  ['appointment', 'Calendar item'],
  ['contact', 'Contact'],
  ['distlist', 'Contact'],
  ['task', 'Task'],
  ['stickynote', 'Note'],
  ['activity', 'Journal entry'],
]);

function toMessage(database: Database, node: Node): MapiMessage {
  const heap = new Heap(database, node);
  const recipients = heap.subnodes.get(recipientTable);
  const attachments = [...heap.subnodes.values()].filter(
    ({ id }) => kindOf(id) === nodeKind.attachment,
  );
  return {
    properties: heap.properties(),
    recipients: () => (recipients ? new Heap(database, recipients).table() : []),
    attachments: () => attachments.map((attachment) => () => toAttachment(database, attachment)),
  };
}

function toAttachment(database: Database, node: Node): MapiAttachment {
  const heap = new Heap(database, node);
  const properties = heap.properties();
  const data = properties(mapiProperty.attachmentData);
  const inner = data?.type === mapiType.object && heap.subnodes.get(mapiNumber(data) ?? 0);
  if (!inner)
    return { properties: (id) => (id === mapiProperty.attachmentData ? data : properties(id)) };
  if (mapiNumber(properties(mapiProperty.attachmentMethod)) === attachedMessage) {
    return { properties, message: toMessage(database, inner) };
  }
  const object = { type: mapiType.binary, bytes: Buffer.concat(database.blocks(inner.data)) };
  return { properties: (id) => (id === mapiProperty.attachmentData ? object : properties(id)) };
}

function readContent(database: Database, id: number): Content & Pick<Item, 'labels'> {
  const message = toMessage(database, database.node(id));
  const itemClass = textReader(message)(message.properties, mapiProperty.messageClass);
  const label = itemLabels.get(itemClass.toLowerCase().split('.')[1] ?? '');
  return { ...mapiToMime(message), labels: label ? [label] : [] };
}

interface Folder {
  name: string;
  parent: number;
  declared: number;
}

function readFolder(database: Database, id: number, parent: number): Folder {
  try {
    const folder = toMessage(database, database.node(id));
    const declared = mapiNumber(folder.properties(mapiProperty.contentCount)) ?? 0;
    return {
      name: textReader(folder)(folder.properties, mapiProperty.displayName),
      parent,
      declared,
    };
  } catch {
    return { name: 'Damaged folder', parent, declared: 0 };
  }
}

function pathOf(id: number, folders: Map<number, Folder>): string {
  const names: string[] = [];
  for (
    let at = id, folder;
    (folder = folders.get(at)) && folder.parent !== at;
    at = folder.parent
  ) {
    if (names.unshift(folder.name) > deepestFolder) break;
  }
  return names.join('/').replace(storageFolders, '');
}

/** Items come from the file's own index of nodes, so a damaged or huge folder table hides none. */
export async function* readItems(input: Input): AsyncGenerator<Item> {
  const file = await openRandomAccess(input);
  try {
    const database = new Database(file);
    const folders = new Map<number, Folder>();
    const contents = new Map<number, number[]>();
    let [total, done] = [0, 0];
    const lostPages = database.forEachNode((id, parent) => {
      if (kindOf(id) === nodeKind.folder) folders.set(id, readFolder(database, id, parent));
      if (kindOf(id) !== nodeKind.message) return;
      if (!contents.get(parent)?.push(id)) contents.set(parent, [id]);
      total++;
    });

    for (const [parent, ids] of contents) {
      const folder = pathOf(parent, folders);
      for (const id of ids) {
        let content: Content | { problem: string };
        try {
          content = readContent(database, id);
        } catch (error) {
          content = { problem: describeFailure(error) };
        }
        yield { pointer: String(id), folder, ...content };
        input.onProgress(++done / total);
      }
    }

    const problems = lostPages > 0 ? ['Part of its index is damaged.'] : [];
    for (const [id, { declared }] of folders) {
      const found = contents.get(id)?.length ?? 0;
      if (found < declared)
        problems.push(
          `Of the ${declared} items in ${pathOf(id, folders)}, only ${found} were found.`,
        );
    }
    if (problems.length > 0) throw summarise(problems);
  } finally {
    file.close();
  }
}

export async function readAt(input: Input, pointer: string): Promise<Uint8Array> {
  const file = await openRandomAccess(input);
  try {
    return readContent(new Database(file), Number(pointer)).bytes;
  } finally {
    file.close();
  }
}
