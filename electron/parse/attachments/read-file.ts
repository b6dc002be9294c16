import { limits } from '../../contracts/limits.ts';
import { readGzip, readOtherArchive, readZip } from './archives/archive.ts';
import { readCalendar } from './calendar.ts';
import { Uninspectable, type Contents, type File } from './contents.ts';
import { readCompoundFile, readRtf } from './documents/old-office.ts';
import { readPdf } from './documents/pdf.ts';
import { readImage } from './pictures/image.ts';
import { fileText, isMessageType, trueType } from './true-type.ts';
import { readWebPage } from './web-page.ts';

/** May return a more exact true type. */
type Reader = (file: File, contents: Contents) => Promise<string | void> | string | void;

/** Letters and Internet shortcuts are short; longer text files are logs and data. */
const longestLetter = 20_000;

function readPlainText({ name, content }: File, contents: Contents): void {
  if (!/\.(?:txt|url)$/i.test(name) || content.length > longestLetter) return;
  const text = fileText(content).replaceAll('\r\n', '\n').trim();
  contents.add(text);
  // A shortcut to anything but a web page starts a file on somebody's server.
  if (/\.url$/i.test(name) && /^URL=(?!https?:)/im.test(text)) contents.traits.add('runs-on-open');
}

const readProgram: Reader = (_, contents) => void contents.traits.add('program');

function unread(reason: string): Reader {
  return (_, contents) => void contents.gaps.add(reason);
}

const readers: Record<string, Reader> = {
  'application/pdf': readPdf,
  'application/zip': readZip,
  'application/gzip': readGzip,
  'application/vnd.rar': readOtherArchive,
  'application/x-7z-compressed': readOtherArchive,
  'application/vnd.ms-cab-compressed': readOtherArchive,
  'application/x-xz': readOtherArchive,
  'application/x-bzip2': readOtherArchive,
  'application/x-tar': readOtherArchive,
  'application/x-iso9660-image': readOtherArchive,
  'application/x-ole-storage': readCompoundFile,
  'application/vnd.ms-tnef': unread('a winmail.dat inside another file is not read'),
  'application/rtf': readRtf,
  'application/x-msdownload': readProgram,
  'application/x-ms-shortcut': readProgram,
  'application/pgp-encrypted': unread('it is encrypted'),
  'application/pkcs7-mime': unread('it is encrypted or sealed with S/MIME'),
  'application/onenote': unread('OneNote pages are not read'),
  'image/svg+xml': readWebPage,
  'text/html': readWebPage,
  'text/calendar': readCalendar,
  'text/plain': readPlainText,
};

/** Reads a file and those nested in it, and returns its true type. A failure becomes a gap. */
export async function readFile(file: File, contents: Contents, depth = 0): Promise<string> {
  let type = trueType(file.content, file.name, file.declaredType);
  const reader = readers[type] ?? (type.startsWith('image/') ? readImage : undefined);
  try {
    type = (await reader?.(file, contents)) ?? type;
  } catch (error) {
    if (error instanceof Uninspectable) contents.gaps.add(error.message);
    else contents.damaged();
  }
  if (isMessageType(type) && depth > 0) contents.released.push(file);
  const nested = contents.files.splice(0);
  if (nested.length > 0 && depth >= limits.archiveDepth) {
    contents.refuse(`it is packed more than ${limits.archiveDepth} deep`);
  } else {
    for (const inner of nested) await readFile(inner, contents, depth + 1);
  }
  return type;
}
