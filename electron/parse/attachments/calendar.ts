import { readHtml } from '../html/index.ts';
import type { Contents, File } from './contents.ts';
import { fileText } from './true-type.ts';

/** RFC 5545 §3.1: a name, parameters in which only quotes may hold a colon, and a value. */
const contentLine = /^([\w-]+)((?:;(?:[^":\n]|"[^"\n]*")*)?):([^\n]*)/gm;
const shownProperties = new Set(['SUMMARY', 'LOCATION', 'DESCRIPTION', 'X-ALT-DESC', 'COMMENT']);

function unescape(value: string): string {
  return value.replace(/\\(.)/g, (_, character: string) =>
    /n/i.test(character) ? '\n' : character,
  );
}

export function readCalendar({ content }: File, contents: Contents): void {
  const unfolded = fileText(content)
    .replace(/\r\n?/g, '\n')
    .replace(/\n[ \t]/g, '');
  contents.traits.add('calendar-invitation');
  const seen = new Set<string>();
  for (const [, written, parameters = '', value = ''] of unfolded.matchAll(contentLine)) {
    const name = written!.toUpperCase();
    if (name === 'ATTACH' && /BASE64/i.test(parameters)) {
      const fileName = /(?:FILENAME|LABEL)=(?:"([^"]*)|([^;]*))/i.exec(parameters);
      const file = { name: fileName?.[1] ?? fileName?.[2] ?? '', declaredType: '' };
      contents.released.push({ ...file, content: Buffer.from(value, 'base64') });
    } else if (name === 'ATTACH' || name === 'URL') contents.addAddress(value, 'text');
    // Each occurrence of a repeating event says the same again.
    else if (shownProperties.has(name) && !seen.has(value)) {
      seen.add(value);
      const text = unescape(value).trim();
      if (/<(?:html|a\s|br|p>|div)/i.test(text)) contents.addBody(readHtml(text));
      else contents.add(text);
    }
  }
}
