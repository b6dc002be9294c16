import { decodeText } from '../mime/decode.ts';

/** Media type, leading bytes as Latin-1, and their offset. */
const signatures: [type: string, magic: string, offset?: number][] = [
  ['image/png', '\x89PNG'],
  ['image/jpeg', '\xff\xd8\xff'],
  ['image/gif', 'GIF8'],
  ['image/webp', 'WEBP', 8],
  ['image/tiff', 'II*\0'],
  ['image/tiff', 'MM\0*'],
  ['application/zip', 'PK\x03\x04'],
  ['application/gzip', '\x1f\x8b\x08'],
  ['application/vnd.rar', 'Rar!\x1a\x07'],
  ['application/x-7z-compressed', '7z\xbc\xaf\x27\x1c'],
  ['application/vnd.ms-cab-compressed', 'MSCF\0'],
  ['application/x-xz', '\xfd7zXZ\0'],
  ['application/x-bzip2', '1AY&SY', 4],
  ['application/x-tar', 'ustar', 257],
  ['application/x-ole-storage', '\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1'],
  ['application/rtf', '{\\rt'],
  ['application/vnd.ms-tnef', '\x78\x9f\x3e\x22'],
  ['application/onenote', '\xe4\x52\x5c\x7b\x8c\xd8\xa7\x4d'],
  ['application/x-ms-shortcut', 'L\0\0\0\x01\x14\x02\0'],
  ['application/x-iso9660-image', '\x01CD001', 0x8000],
];

/** Formats whose short signatures also begin ordinary words, or may follow junk. */
const binaryOpenings: [type: string, opening: RegExp][] = [
  ['application/x-msdownload', /^MZ[^]{0,62}\0/],
  ['image/bmp', /^BM[^]{4}\0{4}/],
  ['application/pdf', /%PDF-\d/],
];

const textOpenings: [type: string, opening: RegExp][] = [
  ['text/calendar', /^BEGIN:VCALENDAR/i],
  ['application/pgp-encrypted', /^-----BEGIN PGP MESSAGE/],
  ['image/svg+xml', /^(?:<\?xml[^>]*>\s*|<!doctype svg[^>]*>\s*|<!--[^>]*>\s*)*<svg\b/i],
  ['text/html', /^(?:<\?xml[^>]*>\s*|<!--[^>]*>\s*)*<(?:!doctype html|html|head|script|body)\b/i],
];

/** A text file opens in whatever its name calls for, however it begins. */
const textExtensions: [type: string, name: RegExp][] = [
  ['text/html', /\.[sx]?html?$/i],
  ['image/svg+xml', /\.svg$/i],
  ['message/rfc822', /\.(?:eml|mht|mhtml)$/i],
  ['text/calendar', /\.ics$/i],
];

export function isMessageType(type: string): boolean {
  return type === 'message/rfc822' || type === 'application/vnd.ms-outlook';
}

export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/** A text file's characters. Windows writes "Unicode" as UTF-16 with a byte-order mark. */
export function fileText(bytes: Uint8Array): string {
  const mark = asBuffer(bytes).toString('hex', 0, 2);
  return decodeText(bytes, { fffe: 'utf-16le', feff: 'utf-16be' }[mark]);
}

/** The media type that a file's bytes show; its name and label only tell text formats apart. */
export function trueType(content: Uint8Array, name: string, declaredType: string): string {
  const bytes = asBuffer(content);
  for (const [type, magic, offset = 0] of signatures) {
    if (bytes.toString('latin1', offset, offset + magic.length) === magic) return type;
  }
  if (declaredType.endsWith('pkcs7-mime') && bytes[0] === 0x30) return 'application/pkcs7-mime';
  const start = bytes.subarray(0, 1024);
  const text = fileText(start).replace(/^ï»¿/, '').trimStart();
  const isText = !/[\0-\x08]/.test(text);
  const named = textExtensions.find(([, pattern]) => pattern.test(name))?.[0];
  const labelled = /^(?:text\/html|message\/(?:rfc822|global))$/.test(declaredType)
    ? declaredType.replace('global', 'rfc822')
    : undefined;
  // A browser runs a page despite stray control bytes, or a comment that poses as a PDF.
  const claimed = isText || text.includes('<') ? (named ?? labelled) : undefined;
  const latin1 = start.toString('latin1');
  return (
    (latin1.startsWith('%PDF-') ? undefined : claimed) ??
    binaryOpenings.find(([, opening]) => opening.test(latin1))?.[0] ??
    textOpenings.find(([, opening]) => opening.test(text))?.[0] ??
    (isText ? 'text/plain' : 'application/octet-stream')
  );
}
