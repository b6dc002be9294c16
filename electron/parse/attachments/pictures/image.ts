import { hash } from 'node:crypto';
import { limits } from '../../../contracts/limits.ts';
import type { Message } from '../../../contracts/message.ts';
import { Uninspectable, type Contents, type File } from '../contents.ts';
import { lazy } from '../lazy.ts';
import { drawLargeJpeg } from './large-jpeg.ts';
import { addQrCodes, addWriting, mostPixelsSearched } from './read-picture.ts';
import { decodePicture } from './picture.ts';

interface Size {
  width: number;
  height: number;
}

const loadImageSize = lazy(() => import('image-size'));

/** Text this short is a caption or a signature. */
const captionLength = 300;
/** Text this short may be a disclaimer, there to pad out a picture. */
const disclaimerLength = 1500;
/** Cameras fill megabytes; a lure has to pass size limits by the million. */
const photographBytes = 2 * 1024 * 1024;
const largeJpegPixels = 2_000_000;
const mentionsCode = /\bqr|\b(?:scan|escane|scansion)|二维码|二次元コード|扫码/;

function isTheMessage({ width, height }: Size, { body, references }: Message): boolean {
  if (width < 300 || height < 150 || width * height < 80_000) return false;
  const isPage = width >= 500 && height > width * 1.15 && references.length === 0;
  return body.shown.length <= (isPage ? disclaimerLength : captionLength);
}

function mayBeCode({ width, height }: Size, { subject, body }: Message): boolean {
  if (Math.min(width, height) < 50) return false;
  const isSquare = Math.abs(width - height) <= width * 0.1;
  return isSquare || mentionsCode.test(subject.folded) || mentionsCode.test(body.folded);
}

const decoded = new WeakMap<Message, Set<string>>();

/** Mail often carries one picture twice, inline and as a file. */
function isRepeat(content: Uint8Array, message: Message): boolean {
  const hashes = decoded.get(message) ?? new Set();
  const known = hashes.size;
  decoded.set(message, hashes.add(hash('sha256', content)));
  return hashes.size === known;
}

/** Decides from the file's header alone, so that logos and screenshots are never decoded. */
export async function readImage({ content }: File, contents: Contents): Promise<void> {
  const size = (await loadImageSize()).imageSize(content);
  if (size.type === 'jpg' && content.length > photographBytes) return;
  const isMessage = isTheMessage(size, contents.carrier);
  if (!isMessage && !mayBeCode(size, contents.carrier)) return;
  if (size.width * size.height > limits.imagePixels) {
    throw new Uninspectable(`it has more than ${limits.imagePixels / 1e6} million pixels`);
  }
  if (isRepeat(content, contents.carrier) || !contents.spend('picturesSearched')) return;
  const isLargeJpeg = size.type === 'jpg' && size.width * size.height > largeJpegPixels;
  const drawn = isLargeJpeg ? await drawLargeJpeg(content, size, mostPixelsSearched) : undefined;
  const picture = drawn ?? decodePicture(content);
  if (isMessage) addWriting(picture, contents);
  await addQrCodes(picture, contents);
}
