import { mapiType, type MapiValue } from '../../../contracts/mapi.ts';

/** Reads on through a buffer, and throws a RangeError rather than pass its end. */
class Cursor {
  #bytes: Buffer;
  #at = 0;

  constructor(bytes: Buffer) {
    this.#bytes = bytes;
  }

  get left(): number {
    return this.#bytes.length - this.#at;
  }

  take(length: number): Buffer {
    if (length > this.left) throw new RangeError('The data ends early.');
    return this.#bytes.subarray(this.#at, (this.#at += length));
  }

  number(width: number): number {
    return this.take(width).readUIntLE(0, width);
  }

  /** Bytes that follow their count and are padded to a multiple of four. */
  counted(): Buffer {
    const bytes = this.take(this.number(4));
    this.take(Math.min(-bytes.length & 3, this.left));
    return bytes;
  }
}

export interface Attribute {
  id: number;
  data: Buffer;
}

/** MS-OXTNEF §2.1.3. Checksums are ignored, as a wrong one must not hide a file. */
export function* readAttributes(tnef: Buffer): Generator<Attribute> {
  const cursor = new Cursor(tnef.subarray(6));
  // Some writers leave a line break after the last attribute.
  while (cursor.left > 4) {
    cursor.take(1);
    const id = cursor.number(4) & 0xffff;
    yield { id, data: cursor.take(cursor.number(4)) };
    cursor.take(Math.min(2, cursor.left));
  }
}

const multiValued = 0x1000;
const countedTypes: number[] = Object.values(mapiType);
const wideTypes: Record<number, number> = { 5: 8, 6: 8, 7: 8, 0x14: 8, 0x40: 8, 0x48: 16 };

/** The first value of each property in a list (§2.1.3.4). */
export function* readProperties(list: Buffer): Generator<[number, MapiValue]> {
  const cursor = new Cursor(list);
  for (let count = cursor.number(4); count > 0; count--) {
    const flaggedType = cursor.number(2);
    const type = flaggedType & ~multiValued;
    const id = cursor.number(2);
    if (id >= 0x8000) {
      cursor.take(16);
      if (cursor.number(4) === 0) cursor.take(4);
      else cursor.counted();
    }
    const counted = countedTypes.includes(type);
    const values = counted || type !== flaggedType ? cursor.number(4) : 1;
    for (let index = 0; index < values; index++) {
      const bytes = counted ? cursor.counted() : cursor.take(wideTypes[type] ?? 4);
      if (index === 0) yield [id, { type, bytes }];
    }
  }
}
