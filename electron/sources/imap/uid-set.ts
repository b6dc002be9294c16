/** Keeps a command within the 8,192 bytes of RFC 7162 section 4, even if no two UIDs are adjacent. */
export const uidsPerCommand = 700;

/** Writes UIDs as ranges, such as `1:3,7`. */
export function uidSet(uids: Iterable<number>): string {
  const ranges: [first: number, last: number][] = [];
  for (const uid of [...uids].sort((a, b) => a - b)) {
    const range = ranges.at(-1);
    if (range && uid <= range[1] + 1) range[1] = uid;
    else ranges.push([uid, uid]);
  }
  return ranges.map(([first, last]) => (first === last ? first : `${first}:${last}`)).join(',');
}

/** Null if the set spans more than `most` UIDs. */
export function expandUidSet(set: string, most: number): number[] | null {
  const uids: number[] = [];
  for (const range of set ? set.split(',') : []) {
    const ends = range.split(':').map(Number);
    const [first, last] = [Math.min(...ends), Math.max(...ends)];
    if (!(uids.length + last - first < most)) return null;
    for (let uid = first; uid <= last; uid++) uids.push(uid);
  }
  return uids;
}

export function* inGroups<Item>(items: Item[]): Generator<Item[]> {
  for (let start = 0; start < items.length; start += uidsPerCommand) {
    yield items.slice(start, start + uidsPerCommand);
  }
}
