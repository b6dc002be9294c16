import { UserError } from '../../../contracts/errors.ts';

/** Where the three generations of the format differ. Plain numbers are byte offsets. */
export interface Layout {
  idBytes: 4 | 8;
  nodeRoot: number;
  blockRoot: number;
  encryption: number;
  pageBytes: number;
  entriesEnd: number;
  countBytes: number;
  pageType: number;
  alignment: number;
  trailerBytes: number;
  checksumInTrailer: number;
  compresses: boolean;
  /** Heap ids name their block in the bits above these. */
  heapIndexBits: number;
}

const unicode: Layout = {
  idBytes: 8,
  nodeRoot: 224,
  blockRoot: 240,
  encryption: 513,
  pageBytes: 512,
  entriesEnd: 488,
  countBytes: 1,
  pageType: 496,
  alignment: 64,
  trailerBytes: 16,
  checksumInTrailer: 4,
  compresses: false,
  heapIndexBits: 16,
};

/** Outlook 97 to 2002. */
const ansi: Layout = {
  ...unicode,
  idBytes: 4,
  nodeRoot: 188,
  blockRoot: 196,
  encryption: 461,
  entriesEnd: 496,
  pageType: 500,
  trailerBytes: 12,
  checksumInTrailer: 8,
};

/** The .ost of Outlook 2013 and later. */
const largePages: Layout = {
  ...unicode,
  pageBytes: 4096,
  entriesEnd: 4056,
  countBytes: 2,
  pageType: 4072,
  alignment: 512,
  trailerBytes: 24,
  compresses: true,
  heapIndexBits: 19,
};

export function layoutOf(version: number): Layout {
  const layout = { 14: ansi, 15: ansi, 21: unicode, 23: unicode, 36: largePages }[version];
  if (!layout) throw new UserError(`It is an Outlook data file of an unknown version, ${version}.`);
  return layout;
}

/** Undoes Outlook's default "compressible encryption", which has no key (MS-PST §5.1). */
const permutation = Buffer.from(
  '47f1b4e60b6a7248854e9eebe2f89453e0bba002e85a09abdbe3bac67cc310dd39059630f53760828cc913' +
    '4a6b1df3fb8f2697ca911701c4322d6e3195ffd923d1005e79dc443b1a28c5615720903d83b943be67d246' +
    '4276c06d5b7eb20f16293ca903540dda5ddff6b7c762cd8d06d3695c86d614f7a56675acb1e94521700c87' +
    '9f74a4224c6fbf1f56aa2eb3783350b0a392bccf191ca763cb1e4d3e4b1b9b4fe7f0eead3ab55904ea4055' +
    '2551e57a893868527bfc27aed7bdfa07f4cc8e5fef359c842b15d5773449b6120a7f7188fd9d18417d93d8' +
    '582ccefe24afdeb836c8a180a69998a82f0e816573e4c2a28ad4e111d0088b2af2ed9a643fc16cf9ec',
  'hex',
);

export function unscramble(bytes: Buffer): Buffer {
  for (let at = 0; at < bytes.length; at++) bytes[at] = permutation[bytes[at]!]!;
  return bytes;
}
