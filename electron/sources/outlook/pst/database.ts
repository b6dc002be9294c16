import { crc32, inflateSync } from 'node:zlib';
import { UserError } from '../../../contracts/errors.ts';
import { limits } from '../../../contracts/limits.ts';
import { tooLarge } from '../../input.ts';
import type { RandomAccess } from '../../random-access.ts';
import { layoutOf, unscramble, type Layout } from './layout.ts';

/** A message, folder or other object: the ids of its data and of its sub-nodes' list. */
export interface Node {
  id: number;
  data: number;
  subnodes: number;
}

interface Page {
  entries: Buffer[];
  level: number;
}

const cachedPages = 4096;

/** The node and block layer of a .pst or .ost (MS-PST §2.2). Damage throws; it never loops. */
export class Database {
  readonly layout: Layout;
  #file: RandomAccess;
  #nodeRoot: number;
  #blockRoot: number;
  #scrambled: boolean;
  #pages = new Map<number, Page>();

  constructor(file: RandomAccess) {
    const header = file.read(0, 514);
    this.#file = file;
    this.layout = layoutOf(header.readUInt16LE(10));
    this.#nodeRoot = this.#id(header, this.layout.nodeRoot);
    this.#blockRoot = this.#id(header, this.layout.blockRoot);
    const encryption = header[this.layout.encryption]!;
    if (encryption > 1)
      throw new UserError('It uses Outlook’s high encryption; export it again from Outlook.');
    this.#scrambled = encryption === 1;
  }

  #id(bytes: Buffer, at: number): number {
    return this.layout.idBytes === 4 ? bytes.readUInt32LE(at) : bytes.readUIntLE(at, 6);
  }

  #toNode(entry: Buffer): Node {
    const { idBytes } = this.layout;
    return {
      id: entry.readUInt32LE(0),
      data: this.#id(entry, idBytes),
      subnodes: this.#id(entry, 2 * idBytes),
    };
  }

  /** Each page lies lower than its parent, so no damaged pointer can lead in a circle. */
  #page(offset: number, parentLevel: number): Page {
    let page = this.#pages.get(offset);
    if (!page) {
      const { pageBytes, entriesEnd, countBytes, pageType } = this.layout;
      const bytes = this.#file.read(offset, pageBytes);
      const count = bytes.readUIntLE(entriesEnd, countBytes);
      const size = bytes[entriesEnd + 2 * countBytes]!;
      if ((bytes[pageType]! & 0xfe) !== 0x80 || size < 12 || count * size > entriesEnd)
        throw new RangeError('an index page is invalid');
      const entries = Array.from({ length: count }, (_, at) =>
        bytes.subarray(at * size, (at + 1) * size),
      );
      page = { entries, level: bytes[entriesEnd + 2 * countBytes + 1]! };
      if (this.#pages.size === cachedPages) this.#pages.clear();
      this.#pages.set(offset, page);
    }
    if (page.level >= parentLevel) throw new RangeError('the index has a loop');
    return page;
  }

  #find(root: number, key: number, keyOf: (entry: Buffer) => number): Buffer {
    for (let page = this.#page(root, Infinity); ;) {
      const entry = page.entries.findLast((candidate) => keyOf(candidate) <= key);
      if (!entry || (page.level === 0 && keyOf(entry) !== key))
        throw new RangeError('a part of it is missing');
      if (page.level === 0) return entry;
      page = this.#page(this.#id(entry, 2 * this.layout.idBytes), page.level);
    }
  }

  node(id: number): Node {
    return this.#toNode(this.#find(this.#nodeRoot, id, (entry) => entry.readUInt32LE(0)));
  }

  /** Visits every node that can be reached, and gives the number of index pages that cannot. */
  forEachNode(visit: (id: number, parent: number) => void): number {
    const { idBytes } = this.layout;
    const seen = new Set<number>();
    let lost = 0;
    const descend = ({ entries, level }: Page): void => {
      for (const entry of entries) {
        try {
          const child = this.#id(entry, 2 * idBytes);
          if (level === 0) visit(entry.readUInt32LE(0), entry.readUInt32LE(3 * idBytes));
          else if (!seen.has(child) && seen.add(child)) descend(this.#page(child, level));
        } catch {
          lost++;
        }
      }
    };
    descend(this.#page(this.#nodeRoot, Infinity));
    return lost;
  }

  #block(id: number): Buffer {
    const { idBytes, alignment, trailerBytes, checksumInTrailer, compresses } = this.layout;
    const entry = this.#find(this.#blockRoot, id - (id % 2), (candidate) => this.#id(candidate, 0));
    const size = entry.readUInt16LE(2 * idBytes);
    const padded = Math.ceil((size + trailerBytes) / alignment) * alignment;
    const whole = this.#file.read(this.#id(entry, idBytes), padded);
    let bytes = whole.subarray(0, size);
    // The format's CRC-32 omits the usual inversions.
    if (
      size > 0 &&
      ~crc32(bytes, 0xffff_ffff) !== whole.readInt32LE(padded - trailerBytes + checksumInTrailer)
    ) {
      throw new RangeError('a checksum is wrong');
    }
    if (compresses && entry.readUInt16LE(18) !== size)
      bytes = inflateSync(bytes, { maxOutputLength: 0x1_0000 });
    return this.#scrambled && !(id & 2) ? unscramble(bytes) : bytes;
  }

  /** The entries of a block that lists others, and how far above the data it lies. */
  #list(id: number, parentLevel: number, start: number, idsEach: (level: number) => number): Page {
    const bytes = this.#block(id);
    const level = bytes.readUInt8(1);
    if (level >= parentLevel) throw new RangeError('its blocks form a loop');
    const size = idsEach(level) * this.layout.idBytes;
    const slice = (_: unknown, at: number): Buffer =>
      bytes.subarray(start + at * size, start + (at + 1) * size);
    return { level, entries: Array.from({ length: bytes.readUInt16LE(2) }, slice) };
  }

  /** A node's data, block by block. */
  blocks(id: number): Buffer[] {
    const blocks: Buffer[] = [];
    let cost = 0;
    const collect = (next: number, parentLevel: number): void => {
      if (next & 2) {
        const { entries, level } = this.#list(next, parentLevel, 8, () => 1);
        for (const entry of entries) collect(this.#id(entry, 0), level);
      } else cost += blocks[blocks.push(this.#block(next)) - 1]!.length;
      if ((cost += this.layout.alignment) > limits.messageBytes) throw new UserError(tooLarge);
    };
    if (id !== 0) collect(id, 3);
    return blocks;
  }

  subnodes(id: number, parentLevel = 2, found = new Map<number, Node>()): Map<number, Node> {
    if (id === 0) return found;
    const { entries, level } = this.#list(id, parentLevel, this.layout.idBytes, (level) =>
      level === 0 ? 3 : 2,
    );
    for (const entry of entries) {
      if (level === 0) found.set(entry.readUInt32LE(0), this.#toNode(entry));
      else this.subnodes(this.#id(entry, this.layout.idBytes), level, found);
    }
    return found;
  }
}
