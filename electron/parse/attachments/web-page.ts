import { readHtml } from '../html/index.ts';
import { readTags } from '../html/tags.ts';
import { findTextLinks } from '../links/index.ts';
import type { Contents, File } from './contents.ts';
import { fileText, trueType } from './true-type.ts';

/** A page that shows less than this exists for its script, where a report or a saved page has words. */
const fewestCharacters = 400;

// Scripts are matched on the source: the tokenizer drops CDATA, where SVG keeps them.
const scriptElement = /<(?:\w{1,20}:)?script\b[^<>]*>(.*?)(?:<\/(?:\w{1,20}:)?script|$)/gis;
const loadHandler = /\son(?:load|error|begin|pageshow|focus)\s*=\s*(?:"([^"]*)|'([^']*)|(\S+))/gi;
const refresh = /<meta\b(?=[^<>]*refresh)[^<>]*?url\s*=\s*['"]?([^\s'"<>]+)/i;
const navigation =
  /\blocation(?:\.href|\[["']href["']\])?\s*=[^=]|\blocation\.(?:replace|assign)\b/;
const decoding = /\b(?:atob|unescape|decodeURIComponent|fromCharCode|CryptoJS)\b|\b_0x[\da-f]{4}/;
const running = /\b(?:eval|Function|constructor|write(?:ln)?|innerHTML|location|src)\b|\b_0x/;
const saving = /\bcreateObjectURL\b|\bmsSave(?:OrOpen)?Blob\b|\bdownload\s*=/;
const savedName = /\.(?:zip|iso|img|exe|scr|lnk|vbs|hta|msi|rar|7z|one)["'`]/i;
const encodedRun = /[\w+/%]+={0,2}/g;
const secretField = /\b(?:passw|pwd|card_?(?:num|no)|cc_?num|cv[vc])/i;

/** Undoes one layer of base64 or percent-encoding: files are read in turn, addresses become links. */
function readEncoded(source: string, contents: Contents): boolean {
  let holdsFile = false;
  for (const [run] of source.matchAll(encodedRun)) {
    if (run.length < 24) continue;
    const content = run.includes('%')
      ? Buffer.from(unescape(run), 'latin1')
      : Buffer.from(run, 'base64');
    const type = trueType(content, '', '');
    if (type === 'application/octet-stream' || type.startsWith('image/')) continue;
    if (type !== 'text/plain' && contents.spend('expandedBytes', content.length)) {
      holdsFile ||= type.startsWith('application/') && type !== 'application/pdf';
      contents.files.push({ name: '', declaredType: '', content });
    } else addScriptAddresses(content.toString(), contents);
  }
  return holdsFile;
}

function addScriptAddresses(script: string, contents: Contents): void {
  for (const { href } of findTextLinks(script.replace(/['`]/g, '"'))) {
    if (!href.startsWith('http://www.w3.org/')) contents.addAddress(href, 'text');
  }
}

function asksForSecret(html: string): boolean {
  let asks = false;
  const ignore = (): void => {};
  readTags(html, {
    open(tag, { type = 'text', id = '' }) {
      if (tag !== 'input' || /hidden|checkbox/i.test(type)) return;
      asks ||= /password/i.test(type) || secretField.test(id);
    },
    close: ignore,
    text: ignore,
  });
  return asks || /<input\b(?![^<>]*hidden)[^<>]*\bname=["']?(?:card_?n|cc_?num|cv[vc])/i.test(html);
}

/** Reads an HTML or SVG file. Nothing in it is run. */
export function readWebPage({ content }: File, contents: Contents): void {
  const html = fileText(content);
  const body = readHtml(html.replaceAll('xlink:href', 'href'));
  contents.addBody(body);
  if (asksForSecret(html)) contents.traits.add('password-form');

  const scripts = [...html.matchAll(scriptElement), ...html.matchAll(loadHandler)];
  const script = scripts.map((match) => match[1] ?? match[2] ?? match[3]).join('\n');
  const isBare = body.text.length < fewestCharacters;
  const refreshesTo = refresh.exec(html)?.[1];
  if (scripts.length > 0) contents.traits.add('script');
  if (refreshesTo) contents.addAddress(refreshesTo, 'text');
  if (refreshesTo ?? (isBare && navigation.test(script))) {
    contents.traits.add('redirect');
    addScriptAddresses(script, contents);
  }

  const isScrambled = isBare && decoding.test(script) && running.test(script);
  const saves = saving.test(html);
  const holdsFile = (isScrambled || saves) && readEncoded(html, contents);
  if (saves && (holdsFile || decoding.test(script)) && savedName.test(html)) {
    contents.traits.add('smuggled-file');
  } else if (isScrambled) contents.traits.add('obfuscated-script');
}
