import { crc32 } from 'node:zlib';
import { mapiProperty, mapiType } from '../../../electron/contracts/mapi.ts';
import { fields } from './containers.ts';
import { encode, type Encoded, type OutlookItem } from './outlook.ts';

export interface PstFolder {
  name: string;
  items: OutlookItem[];
  /** What the folder claims to hold, if not the truth. */
  declared?: number;
}

type Node = [id: number, data: number, subnodes: number];

const blockBytes = 8000;

/** Writes as much of MS-PST as reading needs: no allocation maps and no tables. */
export function pst(folders: PstFolder[], { ansi = false } = {}): Buffer {
  const width = ansi ? 4 : 8;
  const ids = (...values: number[]): Buffer =>
    fields(...values.map((value): [number, number] => [width, value]));
  const pieces: Buffer[] = [Buffer.alloc(1024)];
  const blockEntries: Buffer[] = [];
  let size = 1024;
  const append = (bytes: Buffer): number =>
    (size += pieces[pieces.push(bytes) - 1]!.length) - bytes.length;

  function block(bytes: Buffer, internal = false): number {
    const id = 4 * (blockEntries.length + 1) + (internal ? 2 : 0);
    const checksum = fields([4, ~crc32(bytes, 0xffff_ffff) >>> 0]);
    const trailer = Buffer.concat([
      fields([4, bytes.length]),
      ...(ansi ? [ids(id), checksum] : [checksum, ids(id)]),
    ]);
    const offset = append(
      Buffer.concat([bytes, Buffer.alloc(-(bytes.length + trailer.length) & 63), trailer]),
    );
    blockEntries.push(Buffer.concat([ids(id, offset), fields([width, bytes.length])]));
    return id;
  }

  function longValue(bytes: Buffer): number {
    const parts = Array.from({ length: Math.ceil(bytes.length / blockBytes) }, (_, at) =>
      block(bytes.subarray(at * blockBytes, (at + 1) * blockBytes)),
    );
    return block(
      Buffer.concat([fields([1, 1], [1, 1], [2, parts.length], [4, bytes.length]), ids(...parts)]),
      true,
    );
  }

  function node(id: number, properties: Encoded[], subnodes: Node[] = []): Node {
    const values: Buffer[] = [];
    const records = properties.map(({ id, type, bytes }) => {
      const record = (cell: number): Buffer => fields([2, id], [2, type], [4, cell]);
      if (type === 3) return record(bytes.readUInt32LE());
      if (bytes.length < 1000) return record((values.push(bytes) + 2) << 5);
      subnodes.push([(id << 5) | 0x1f, longValue(bytes), 0]);
      return record((id << 5) | 0x1f);
    });
    const items = [
      fields([1, 0xb5], [1, 2], [1, 6], [1, 0], [4, 2 << 5]),
      Buffer.concat(records),
      ...values,
    ];
    const bounds = items.reduce((ends, item) => [...ends, ends.at(-1)! + item.length], [12]);
    const heap = Buffer.concat([
      fields([2, bounds.at(-1)!], [1, 0xec], [1, 0xbc], [4, 1 << 5], [4, 0]),
      ...items,
      fields([4, items.length], ...bounds.map((bound): [number, number] => [2, bound])),
    ]);
    const list = Buffer.concat([
      fields([2, 2], [width - 2, subnodes.length]),
      ids(...subnodes.flat()),
    ]);
    return [id, block(heap), subnodes.length > 0 ? block(list, true) : 0];
  }

  function item(id: number, { values, attachments = [] }: OutlookItem): Node {
    const files = attachments.map(({ values, message }, at) => {
      const fileId = ((at + 1) << 5) | 5;
      if (!message) return node(fileId, encode(values));
      const object = {
        id: mapiProperty.attachmentData,
        type: mapiType.object,
        bytes: fields([8, 0x24]),
      };
      return node(
        fileId,
        [...encode({ ...values, attachmentMethod: 5 }), object],
        [item(0x24, message)],
      );
    });
    return node(id, encode(values), files);
  }

  function tree(entries: Buffer[], type: number, level = 0): number {
    const [end, entryBytes] = [ansi ? 496 : 488, entries[0]!.length];
    const parents: Buffer[] = [];
    let offset = 0;
    for (let at = 0, each = Math.floor(end / entryBytes); at < entries.length; at += each) {
      const held = entries.slice(at, at + each);
      const page = Buffer.concat(held, 512);
      page.set([held.length, each, entryBytes, level], end);
      page.set([type, type], ansi ? 500 : 496);
      parents.push(Buffer.concat([held[0]!.subarray(0, width), ids(0, (offset = append(page)))]));
    }
    return parents.length === 1 ? offset : tree(parents, type, level + 1);
  }

  const root = 0x122;
  const nodeEntries = [ids(...node(root, encode({ displayName: '' })), root)];
  const nextId = (kind: number): number => ((nodeEntries.length + 100) << 5) | kind;
  for (const { name, items, declared = items.length } of folders) {
    const folder = nextId(2);
    nodeEntries.push(
      ids(...node(folder, encode({ displayName: name, contentCount: declared })), root),
    );
    for (const message of items) nodeEntries.push(ids(...item(nextId(4), message), folder));
  }
  const header = pieces[0]!;
  header.write('!BDN');
  header[10] = ansi ? 14 : 23;
  header.set(ids(tree(nodeEntries, 0x81)), ansi ? 188 : 224);
  header.set(ids(tree(blockEntries, 0x80)), ansi ? 196 : 240);
  return Buffer.concat(pieces);
}
