import type { Format, Reader } from './format.ts';
import { headerShape } from './header-shape.ts';
import { headText, type Input } from './input.ts';
import { startsMbox } from './mbox/separator.ts';
import { namesMbox, namesOneMessage } from './names.ts';
import { findLayout } from './texts/columns.ts';

function startsMessage(text: string, name: string): boolean {
  const { leading, known } = headerShape(text.trimStart());
  return namesOneMessage(name) ? leading + known > 0 : known > 1 || (known > 0 && leading > 0);
}

/** Word and Excel files are compound files too, but only a message has such streams. */
function startsOutlookMessage(text: string, name: string): boolean {
  if (!text.startsWith('\xd0\xcf\x11\xe0')) return false;
  return namesOneMessage(name) || text.includes('_\0_\0s\0u\0b\0s\0t\0g\0');
}

/** Office documents, e-books and programs are zips too, and say so in their first entry. */
function startsZip(text: string): boolean {
  return (
    text.startsWith('PK\x03\x04') && !/^.{30}(?:\[Content_Types]|mimetype|META-INF\/)/s.test(text)
  );
}

/** Read as one message, an mbox that has lost its first separator would hide all the others. */
function isMbox(text: string, name: string): boolean {
  return (
    startsMbox(text) || (namesMbox(name) && (startsMessage(text, name) || text.includes('\nFrom ')))
  );
}

function startsEmlx(text: string, name: string): boolean {
  const count = /^\d+ *\r?\n/.exec(text)?.[0];
  return count !== undefined && startsMessage(text.slice(count.length), name);
}

function rootElement(text: string): string | undefined {
  if (!/^\s*</.test(text)) return undefined;
  return /<(\w+)/.exec(text.replace(/<!--[^]*?(?:-->|$)/g, ''))?.[1];
}

/** The first to recognise a file reads it, so those with a signature come first. */
const formats: Format[] = [
  {
    recognises: (text) => /^.{257}ustar[ \0]/s.test(text),
    load: () => import('./archives/tar.ts'),
  },
  { recognises: startsZip, load: () => import('./archives/zip.ts') },
  { recognises: (text) => text.startsWith('!BDN'), load: () => import('./outlook/pst/index.ts') },
  { recognises: startsOutlookMessage, load: () => import('./outlook/msg.ts') },
  {
    recognises: (text) => text.startsWith('\x78\x9f\x3e\x22'),
    load: () => import('./outlook/winmail.ts'),
  },
  { recognises: (text) => rootElement(text) === 'emails', load: () => import('./outlook/olm.ts') },
  {
    recognises: (text) => rootElement(text) === 'smses',
    load: () => import('./texts/backup-xml.ts'),
  },
  { recognises: startsEmlx, load: () => import('./emlx.ts') },
  { recognises: isMbox, load: () => import('./mbox/index.ts') },
  {
    recognises: (text, name) => findLayout(text, name) !== undefined,
    load: () => import('./texts/csv.ts'),
  },
  { recognises: startsMessage, load: () => import('./eml.ts') },
];

const readers = new Map<Format, Promise<Reader>>();

export function recognise(input: Input): Format | undefined {
  const text = headText(input);
  return formats.find((format) => format.recognises(text, input.name));
}

export function loadReader(format: Format): Promise<Reader> {
  if (!readers.has(format)) readers.set(format, format.load());
  return readers.get(format)!;
}
