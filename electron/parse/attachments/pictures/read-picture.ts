import type { Picture } from '../../../contracts/picture.ts';
import { findTextLinks } from '../../links/index.ts';
import type { Contents } from '../contents.ts';
import { countLinesOfWriting, pagePixels, shrink } from './picture.ts';
import { readQrCodes } from './qr.ts';

export const mostPixelsSearched = 4_000_000;
const linesOfALetter = 4;

export async function addQrCodes(picture: Picture, contents: Contents): Promise<void> {
  for (const code of await readQrCodes(shrink(picture, mostPixelsSearched))) {
    contents.traits.add('qr-code');
    // Phones open a bare domain too, but not one inside a ticket's or a payment's data.
    const text = `QR code: ${code}`;
    const links = findTextLinks(text, /^[^\s:;]+$/.test(code));
    contents.add(
      text,
      links.map((link) => ({ ...link, origin: 'qr' })),
    );
  }
}

export function addWriting(whole: Picture, contents: Contents): void {
  const picture = shrink(whole, pagePixels);
  const lines = countLinesOfWriting(picture);
  if (lines >= linesOfALetter) contents.traits.add('picture-of-text');
  if (lines > 0 && contents.spend('picturesRead')) contents.unreadPictures.push(picture);
}
