import type { MapiValue } from '../../../contracts/mapi.ts';
import type { Properties } from '../mapi-message.ts';
import type { Database, Node } from './database.ts';

/** Types whose values fit where others keep a reference: up to four bytes, or eight in a table. */
const shortTypes = [0x02, 0x03, 0x04, 0x0a, 0x0b];

/** A node's data, as the property lists and tables built on it (MS-PST §2.3). */
export class Heap {
  readonly subnodes: Map<number, Node>;
  #database: Database;
  #blocks: Buffer[];
  #root: Buffer;

  constructor(database: Database, node: Node) {
    this.#database = database;
    this.#blocks = database.blocks(node.data);
    this.subnodes = database.subnodes(node.subnodes);
    if (this.#blocks[0]?.[2] !== 0xec) throw new RangeError('an item has no properties');
    this.#root = this.#item(this.#blocks[0].readUInt32LE(4));
  }

  #item(id: number): Buffer {
    if (id === 0) return Buffer.alloc(0);
    const { heapIndexBits } = this.#database.layout;
    const block = this.#blocks[id >>> heapIndexBits];
    if (!block) throw new RangeError('a value is missing');
    const bounds = block.readUInt16LE(0) + 2 + 2 * ((id % 2 ** heapIndexBits) >>> 5);
    return block.subarray(block.readUInt16LE(bounds), block.readUInt16LE(bounds + 2));
  }

  /** Small values lie in the heap, and large ones in a sub-node. */
  #pieces(id: number): Buffer[] {
    if ((id & 0x1f) === 0) return [this.#item(id)];
    const node = this.subnodes.get(id);
    if (!node) throw new RangeError('a value is missing');
    return this.#database.blocks(node.data);
  }

  #value(type: number, cell: Buffer): MapiValue {
    if (cell.length !== 4 || shortTypes.includes(type)) return { type, bytes: cell };
    const pieces = this.#pieces(cell.readUInt32LE());
    return { type, bytes: pieces.length === 1 ? pieces[0]! : Buffer.concat(pieces) };
  }

  properties(): Properties {
    let pages = [this.#item(this.#root.readUInt32LE(4))];
    for (let level = this.#root[3]!; level > 0; level--) {
      const children = new Set(
        pages.flatMap((page) => rows(page, 6).map((row) => row.readUInt32LE(2))),
      );
      pages = [...children].map((id) => this.#item(id));
    }
    const records = new Map(
      pages.flatMap((page) => rows(page, 8)).map((row) => [row.readUInt16LE(0), row]),
    );
    return (id) => {
      const record = records.get(id);
      return record && this.#value(record.readUInt16LE(2), record.subarray(4));
    };
  }

  table(): Properties[] {
    const header = this.#root;
    const [presenceAt, rowBytes] = [header.readUInt16LE(6), header.readUInt16LE(8)];
    const columns = new Map(
      rows(header.subarray(22), 8).map((column) => [column.readUInt16LE(2), column]),
    );
    return this.#pieces(header.readUInt32LE(14))
      .flatMap((block) => rows(block, rowBytes))
      .map((row) => (id) => {
        const column = columns.get(id);
        if (!column || !(row[presenceAt + (column[7]! >> 3)]! & (0x80 >> (column[7]! & 7))))
          return undefined;
        const start = column.readUInt16LE(4);
        return this.#value(column.readUInt16LE(0), row.subarray(start, start + column[6]!));
      });
  }
}

function rows(bytes: Buffer, size: number): Buffer[] {
  const length = size < 6 ? 0 : Math.floor(bytes.length / size);
  return Array.from({ length }, (_, at) => bytes.subarray(at * size, (at + 1) * size));
}
