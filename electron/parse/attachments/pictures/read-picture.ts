import { findTextLinks } from '../../links/index.ts';
import type { Contents } from '../contents.ts';
import { readWriting } from './ocr.ts';
import { shrink, type Picture } from './picture.ts';
import { readQrCodes } from './qr.ts';

const mostPixelsSearched = 4_000_000;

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

export async function addWriting(picture: Picture, contents: Contents): Promise<void> {
  if (!contents.spend('picturesRead')) return;
  const writing = await readWriting(picture);
  if (!writing) return;
  contents.traits.add('picture-of-text');
  // An address in a picture cannot be clicked, and one misread letter would make it a look-alike.
  contents.add(writing, []);
}
