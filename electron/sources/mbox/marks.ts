import { flagsOfNames } from '../folders.ts';
import type { Content, Place } from '../format.ts';

export type Marks = Omit<Place, 'pointer'> & Pick<Content, 'gaps'>;

// A sender can write these headers too. Only the exporter can put them at the very top.
const takeoutLabels =
  /^From \d+@xxx.*\r?\n(?:X-GM-THRID:.*\r?\n)?X-Gmail-Labels:(.*(?:\r?\n[ \t].*)*)/;
const mozillaStatus =
  /^.*\r?\n(?:(?:>From |X-Account-Key:|X-UIDL:).*\r?\n)*X-Mozilla-Status: *([\da-f]{4})(?:\r?\nX-Mozilla-Status2: *([\da-f]{8}))?/i;

const expunged = 0x0008;
const partialBody = 0x0400;
const deletedOnServer = 0x0020_0000;

export function mayHaveMarks(opening: string): boolean {
  return opening.includes('\nX-Gmail-Labels:') || opening.includes('\nX-Mozilla-Status:');
}

async function readLabels(header: string): Promise<string[]> {
  let value = Buffer.from(header.replace(/\r?\n/g, ''), 'latin1').toString().trim();
  if (value.includes('=?')) value = (await import('libmime')).default.decodeWords(value);
  return [...value.matchAll(/\s*"((?:[^"]|"")*)"|[^,]+/g)]
    .map(([plain, quoted]) => quoted?.replaceAll('""', '"') ?? plain.trim())
    .filter((label) => label !== '');
}

/** What Google Takeout or Thunderbird noted at the top of a message. */
export async function readMarks(opening: string): Promise<Marks> {
  const header = takeoutLabels.exec(opening)?.[1];
  if (header !== undefined) {
    const labels = await readLabels(header);
    return { labels, flags: flagsOfNames(labels) };
  }
  const [, status = '0', status2 = '0'] = mozillaStatus.exec(opening) ?? [];
  const has = (bits: string, bit: number): boolean => (parseInt(bits, 16) & bit) !== 0;
  return {
    flags: has(status, expunged) || has(status2, deletedOnServer) ? ['deleted'] : [],
    gaps: has(status, partialBody)
      ? ['Thunderbird downloaded only the start of this message.']
      : [],
  };
}
