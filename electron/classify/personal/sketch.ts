import { crc32 } from 'node:zlib';
import type { Lesson, Profile } from '../../contracts/learning.ts';
import { mostTerms } from './profile.ts';
import { fewestShared, ResemblanceIndex } from './resemblance.ts';

/** The number of terms, then a 16-bit hash of each. Sketches are stored, so this is part of the format. */
const sketchLength = mostTerms + 1;

function hashes({ terms }: Profile): number[] {
  return terms.map((term) => crc32(term) & 0xffff);
}

export function sketchOf(profile: Profile): Uint8Array {
  const sketch = new Uint16Array(sketchLength);
  sketch.set([profile.terms.length, ...hashes(profile)]);
  return new Uint8Array(sketch.buffer);
}

/**
 * Gives a search of sketches, laid end to end, for those that may resemble one of the lessons.
 * Hashes that collide can only add to what it finds.
 */
export function sketchSearch(lessons: Lesson[]): (sketches: Uint8Array) => number[] {
  const index = new ResemblanceIndex(
    lessons.map(({ label, profile }) => ({ label, terms: hashes(profile) })),
  );
  // Most mail shares too little with any lesson, which a table tells far faster than the index.
  const taught = new Uint8Array(2 ** 16);
  for (const { profile } of lessons) for (const hash of hashes(profile)) taught[hash] = 1;
  return (sketches) => {
    const all = new Uint16Array(new Uint8Array(sketches).buffer);
    const found: number[] = [];
    for (let at = 0; at < all.length; at += sketchLength) {
      const end = at + 1 + all[at]!;
      let shared = 0;
      for (let term = at + 1; term < end; term++) shared += taught[all[term]!]!;
      if (shared >= fewestShared && index.find(all.subarray(at + 1, end)).length > 0) {
        found.push(at / sketchLength);
      }
    }
    return found;
  };
}
