import { escapeUTF8 } from 'entities/escape';
import { charsetOfCodePage } from '../../../contracts/mapi.ts';
import { decodeText } from '../../mime/decode.ts';

/** Formatting lasts to the end of its group. */
interface Group {
  destination: 'text' | 'markup' | 'fonts' | 'instruction' | 'ignored';
  /** Within `\htmlrtf`: there for RTF readers only, and not in the original HTML. */
  rtfOnly: boolean;
  hidden: boolean;
  font: number;
  /** How many stand-in characters follow a `\u` one. */
  standIns: number;
  /** Written when the group ends. */
  closing: string;
}

const token = /\\([a-z]+)(-?\d+)? ?|\\'([\da-f]{2})|\\([^])|([{}])|([^\\{}\r\n\0]+)|[^]/iy;
const ignored = new Set(['colortbl', 'stylesheet', 'info', 'pict', 'pntext', 'listtext']);
const breaks = new Set(['par', 'line', 'row', 'sect', 'page', '\r', '\n']);
// prettier-ignore
const characters = new Map(
  Object.entries({
    tab: '\t', cell: '\t', '~': '\u00a0', _: '\u2011', emdash: '—', endash: '–', bullet: '•',
    lquote: '‘', rquote: '’', ldblquote: '“', rdblquote: '”',
  }),
);
// prettier-ignore
const fontCodePages: Record<number, number> = {
  128: 932, 129: 949, 134: 936, 136: 950, 161: 1253, 162: 1254, 163: 1258, 177: 1255,
  178: 1256, 186: 1257, 204: 1251, 222: 874, 238: 1250,
};
const deepestGroup = 10_000;

/** Gives back the HTML that Outlook wrapped in RTF (MS-OXRTFEX); of other RTF, the text and links. */
export function rtfToHtml(bytes: Buffer): string {
  const rtf = bytes.toString('latin1');
  const wrapsHtml = rtf.slice(0, 1024).includes('\\fromhtml1');
  const outer: Group[] = [];
  let group: Group = {
    destination: 'text',
    rtfOnly: false,
    hidden: false,
    font: 0,
    standIns: 1,
    closing: '',
  };
  const fonts = new Map<number, number | undefined>();
  let [html, undecoded, instruction] = ['', '', ''];
  let [codePage, toSkip] = [1252, 0];
  let starred = false;

  function write(text: string): void {
    if (group.destination === 'instruction') instruction += text;
    else if (group.destination === 'markup') html += text;
    else if (group.destination !== 'text' || group.rtfOnly) return;
    else if (wrapsHtml) html += text;
    else html += group.hidden ? `<span hidden>${escapeUTF8(text)}</span>` : escapeUTF8(text);
  }

  /** Bytes wait to be decoded together, since one character may take several. */
  function flush(): void {
    if (!undecoded) return;
    const fontCodePage = group.destination === 'markup' ? undefined : fonts.get(group.font);
    const charset = charsetOfCodePage(fontCodePage ?? codePage);
    const ascii = !/[\x80-\xff]/.test(undecoded);
    write(ascii ? undecoded : decodeText(Buffer.from(undecoded, 'latin1'), charset));
    undecoded = '';
  }

  function openLink(): void {
    const href = /HYPERLINK\s+(?:"([^"]*)"|(\S+))/i.exec(instruction)?.slice(1).join('');
    if (!href || wrapsHtml || group.destination !== 'text') return;
    html += `<a href="${escapeUTF8(href)}">`;
    group.closing = '</a>';
    instruction = '';
  }

  function obey(word: string, value: number): void {
    if (word === 'htmlrtf') group.rtfOnly = value !== 0;
    else if (word === 'htmltag') group.destination = wrapsHtml ? 'markup' : 'ignored';
    else if (word === 'fldinst') [group.destination, instruction] = ['instruction', ''];
    else if (starred || ignored.has(word)) group.destination = 'ignored';
    else if (word === 'fldrslt') openLink();
    else if (word === 'fonttbl') group.destination = 'fonts';
    else if (word === 'f' || word === 'deff') group.font = value;
    else if (word === 'fcharset') fonts.set(group.font, fontCodePages[value]);
    else if (word === 'ansicpg') codePage = value;
    else if (word === 'v' || word === 'plain') group.hidden = word === 'v' && value !== 0;
    else if (word === 'uc') group.standIns = Math.max(0, value);
    else if (word === 'bin')
      token.lastIndex = Math.min(rtf.length, token.lastIndex + Math.max(0, value));
    else if (word === 'u') write(String.fromCharCode(value));
    else if (!breaks.has(word)) write(characters.get(word) ?? '');
    else if (wrapsHtml) write('\n');
    else if (group.destination === 'text') html += '<br>';
    toSkip = word === 'u' ? group.standIns : 0;
    starred = word === '*';
  }

  token.lastIndex = 0;
  for (let match = token.exec(rtf); match; match = token.exec(rtf)) {
    const [, word, value = '1', hex, symbol = '', brace, plain] = match;
    const literal = hex
      ? String.fromCharCode(parseInt(hex, 16))
      : (plain ?? (/[\\{}]/.test(symbol) ? symbol : ''));
    if (literal) {
      undecoded += literal.slice(toSkip);
      toSkip = Math.max(0, toSkip - literal.length);
    } else if (word || symbol) {
      flush();
      obey(word ?? symbol, Number(value));
    } else if (brace) {
      flush();
      [toSkip, starred] = [0, false];
      if (brace === '}') [html, group] = [html + group.closing, outer.pop() ?? group];
      else if (outer.push(group) > deepestGroup) throw new RangeError('Groups nest too deeply.');
      else group = { ...group, closing: '' };
    }
  }
  flush();
  return html;
}
