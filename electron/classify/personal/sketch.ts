import { crc32 } from 'node:zlib';
import type { Lesson, Profile } from '../../contracts/learning.ts';
import { mostTerms } from './profile.ts';
import { ResemblanceIndex } from './resemblance.ts';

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
  return (sketches) => {
    const all = new Uint16Array(new Uint8Array(sketches).buffer);
    const found: number[] = [];
    for (let at = 0; at < all.length; at += sketchLength) {
      const terms = all.subarray(at + 1, at + 1 + all[at]!);
      if (index.find(terms).length > 0) found.push(at / sketchLength);
    }
    return found;
  };
}
