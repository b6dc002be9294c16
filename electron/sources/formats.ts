import type { Format, Reader } from './format.ts';
import { headerShape } from './header-shape.ts';
import type { Input } from './input.ts';
import { startsMbox } from './mbox/separator.ts';
import { namesOneMessage } from './names.ts';

function startsMessage(text: string, name: string): boolean {
  const { leading, known } = headerShape(text.trimStart());
  return namesOneMessage(name) ? leading + known > 0 : known > 1 || (known > 0 && leading > 0);
}

/** The first to recognise a file reads it, so those with a signature come first. */
const formats: Format[] = [
  { recognises: startsMbox, load: () => import('./mbox/index.ts') },
  { recognises: startsMessage, load: () => import('./eml.ts') },
];

const readers = new Map<Format, Promise<Reader>>();

export function recognise({ head, name }: Input): Format | undefined {
  const text = head.toString('latin1').replace(/^\xef\xbb\xbf/, '');
  return formats.find((format) => format.recognises(text, name));
}

export function loadReader(format: Format): Promise<Reader> {
  if (!readers.has(format)) readers.set(format, format.load());
  return readers.get(format)!;
}
