import type { Address } from '../contracts/message.ts';
import { allMatches } from '../contracts/strings.ts';
import { decodeWords } from './mime/headers.ts';

const token = /"(?:[^"\\]|\\.)*"?|<[^<>]*>|\([^()]*\)|[,;]|[^"<(,;]+|./gs;
const bareAddress = /(?<![^\s<>:"'])[^\s<>@:"]{1,256}@[^\s<>@"]{1,256}/;
const longestList = 64 * 1024;

/** Reads an address list leniently. Encoded words are decoded last, so they cannot supply an address. */
export function readAddresses(value: string): Address[] {
  const addresses: Address[] = [];
  if (!value) return addresses;
  let name = '';
  let comment = '';
  let unquoted = '';
  let bracketed = '';

  const finish = (): void => {
    const address = (bareAddress.exec(bracketed) ?? bareAddress.exec(unquoted))?.[0] ?? '';
    const label = (bracketed ? name : name.replace(address, '')).trim() || comment;
    if (address || label) {
      addresses.push({ name: tidyName(label), address: address.toLowerCase() });
    }
    name = comment = unquoted = bracketed = '';
  };

  for (const { 0: piece } of allMatches(value.slice(0, longestList), token)) {
    if (piece === ',' || piece === ';') finish();
    else if (piece[0] === '"') name += piece.replace(/^"|"$/g, '').replace(/\\(.)/g, '$1');
    else if (piece[0] === '(' && piece.length > 1) {
      comment = piece.slice(1, -1);
      if (!bracketed && !unquoted.includes('@')) name += piece;
    } else if (piece[0] === '<' && piece.length > 1) {
      // The last one is where replies go; an earlier one only decorates the name.
      name += bracketed;
      bracketed = piece;
    } else {
      name += piece;
      unquoted += piece;
    }
  }
  finish();
  return addresses;
}

/** Lures put commas in From so that clients show one thing and filters check another: keep it all. */
export function readSender(value: string): Address {
  const pieces = readAddresses(value);
  const real = pieces.findLast(({ address }) => address);
  const names = pieces.map((piece) => piece.name || (piece === real ? '' : piece.address));
  return { name: names.filter(Boolean).join(', '), address: real?.address ?? '' };
}

function tidyName(name: string): string {
  return decodeWords(name).replace(/\s+/g, ' ').trim();
}
