import { limits } from '../../../contracts/limits.ts';

const dictionary = Buffer.from(
  String.raw`{\rtf1\ansi\mac\deff0\deftab720{\fonttbl;}{\f0\fnil \froman \fswiss \fmodern \fscript ` +
    String.raw`\fdecor MS Sans SerifSymbolArialTimes New RomanCourier{\colortbl\red0\green0\blue0` +
    '\r\n' +
    String.raw`\par \pard\plain\f0\fs20\b\i\u\tab\tx`,
);
const headerBytes = 16;
const windowBytes = 4096;
/** Eight references of 17 bytes take 17 bytes to write. */
const bestRatio = 8;

/** MS-OXRTFCP. The sizes in the header are not believed: a hostile one would exhaust memory. */
export function decompressRtf(packed: Buffer): Buffer {
  if (packed.toString('latin1', 8, 12) !== 'LZFu') return packed.subarray(headerBytes);
  const room = Math.min(packed.length * bestRatio, limits.expandedArchiveBytes);
  const output = Buffer.alloc(dictionary.length + room);
  let end = dictionary.copy(output);
  for (let at = headerBytes, flags = 1; at < packed.length && end < output.length; flags >>= 1) {
    if (flags === 1) flags = packed[at++]! | 0x100;
    if (!(flags & 1)) {
      output[end++] = packed[at++] ?? 0;
      continue;
    }
    const reference = (packed[at++]! << 8) | packed[at++]!;
    const distance = (end - (reference >> 4)) & (windowBytes - 1);
    if (distance === 0) break;
    for (let left = (reference & 15) + 2; left > 0; left--, end++) {
      output[end] = output[end - distance] ?? 0;
    }
  }
  if (end >= limits.expandedArchiveBytes) throw new RangeError('The text is too large.');
  return output.subarray(dictionary.length, end);
}
