/** A folder within a compound file. */
export interface Storage {
  streams: Map<string, () => Buffer>;
  storages: Map<string, Storage>;
}

const lastSector = 0xffff_fffa;
const [entryBytes, miniSectorBytes, miniStreamLimit] = [128, 64, 4096];

/** A chain longer than the sectors that exist goes round in a circle. */
function readChain(
  sectors: Buffer,
  sectorBytes: number,
  table: Buffer,
  first: number,
  size = Infinity,
): Buffer {
  const parts: Buffer[] = [];
  for (
    let at = first;
    at < lastSector && parts.length * sectorBytes < size;
    at = table.readUInt32LE(at * 4)
  ) {
    if (parts.length * sectorBytes >= sectors.length)
      throw new RangeError('its sectors form a loop');
    if (at * sectorBytes >= sectors.length) throw new RangeError('a sector is missing');
    parts.push(sectors.subarray(at * sectorBytes, (at + 1) * sectorBytes));
  }
  const bytes = Buffer.concat(parts);
  if (size !== Infinity && bytes.length < size) throw new RangeError('a stream ends early');
  return bytes.subarray(0, size);
}

function readAllocationTable(file: Buffer, sectors: Buffer, sectorBytes: number): Buffer {
  const sector = (at: number): Buffer => sectors.subarray(at * sectorBytes, (at + 1) * sectorBytes);
  const count = Math.min(file.readUInt32LE(44), Math.ceil(sectors.length / sectorBytes));
  const parts: Buffer[] = [];
  // The header lists the first 109 sectors; each further list ends with the place of the next.
  for (let list = file.subarray(76, 512), next = file.readUInt32LE(68); ;) {
    for (let at = 0; at < list.length && parts.length < count; at += 4)
      parts.push(sector(list.readUInt32LE(at)));
    if (parts.length === count) return Buffer.concat(parts);
    list = sector(next).subarray(0, -4);
    next = sector(next).readUInt32LE(sectorBytes - 4);
  }
}

/** MS-CFB. The packaged readers follow a damaged file's chains until memory runs out. */
export function readCompoundFile(file: Buffer): Storage {
  const sectorBytes = file.readUInt16LE(30) === 12 ? 4096 : 512;
  const sectors = file.subarray(sectorBytes);
  const table = readAllocationTable(file, sectors, sectorBytes);
  const chain = (first: number, size?: number): Buffer =>
    readChain(sectors, sectorBytes, table, first, size);
  const directory = chain(file.readUInt32LE(48));
  const miniTable = chain(file.readUInt32LE(60));
  const miniSectors = chain(directory.readUInt32LE(116));

  const root: Storage = { streams: new Map(), storages: new Map() };
  const waiting = new Map([[directory.readUInt32LE(76), root]]);
  for (const [index, parent] of waiting) {
    if (index >= lastSector) continue;
    const entry = directory.subarray(index * entryBytes, (index + 1) * entryBytes);
    const name = entry
      .toString('utf16le', 0, Math.min(64, entry.readUInt16LE(64)) - 2)
      .toLowerCase();
    const visit = (offset: number, storage: Storage): void => {
      if (!waiting.has(entry.readUInt32LE(offset)))
        waiting.set(entry.readUInt32LE(offset), storage);
    };
    visit(68, parent);
    visit(72, parent);
    if (entry[66] === 1) {
      const storage: Storage = { streams: new Map(), storages: new Map() };
      parent.storages.set(name, storage);
      visit(76, storage);
    } else {
      const [first, size] = [entry.readUInt32LE(116), entry.readUInt32LE(120)];
      const small = (): Buffer => readChain(miniSectors, miniSectorBytes, miniTable, first, size);
      parent.streams.set(name, size < miniStreamLimit ? small : () => chain(first, size));
    }
  }
  return root;
}
