import { decodeXML } from 'entities/decode';
import type { ZipMember } from '../archives/zip.ts';
import type { Contents } from '../contents.ts';
import { fileText } from '../true-type.ts';

const openXml = 'application/vnd.openxmlformats-officedocument';
/** The part that marks each kind of package. */
const packageTypes: [part: RegExp, type: string][] = [
  [/^word\//, `${openXml}.wordprocessingml.document`],
  [/^xl\//, `${openXml}.spreadsheetml.sheet`],
  [/^ppt\//, `${openXml}.presentationml.presentation`],
  [/^content\.xml$/, 'application/vnd.oasis.opendocument'],
];
const textPart = /^(?:word\/document\d*|xl\/sharedStrings|ppt\/slides\/slide\d+|content)\.xml$/;
const macroPart = /vbaProject\.bin$|^xl\/macrosheets\/|^Basic\/.*\/(?!script-l)[^/]*$/i;
const picturePart = /^(?:(?:word|xl|ppt)\/media|Pictures)\//;
const embeddedPart = /^(?:word|xl|ppt)\/embeddings\//;
const paragraphEnd = /<\/(?:w:p|a:p|si|text:p|text:h)>|<w:br\/>/g;
const fieldCode = /<w:instrText\b[^<>]*>([^<]*)/g;
/** A document with less text than this says what it has to say in a picture. */
const fewestCharacters = 300;

/** Requires the package's own ending, or an archive could hide its listing behind two dummy files. */
export function isOfficePackage(name: string, members: ZipMember[]): boolean {
  const names = members.map((member) => member.name);
  return (
    !/\.zip$/i.test(name) &&
    (names.includes('[Content_Types].xml') || names.includes('mimetype')) &&
    packageTypes.some(([part]) => names.some((member) => part.test(member)))
  );
}

function attribute(tag: string, name: string): string {
  return decodeXML(new RegExp(`\\s${name}\\s*=\\s*(["'])(.*?)\\1`, 's').exec(tag)?.[2] ?? '');
}

/** Word and Excel fetch templates and objects as they open, without a click. */
function readRelationships(xml: string, contents: Contents): void {
  for (const [tag] of xml.matchAll(/<Relationship\s[^<>]*/g)) {
    if (attribute(tag, 'TargetMode') !== 'External') continue;
    const [type, target] = [attribute(tag, 'Type'), attribute(tag, 'Target').trim()];
    const loadsCode =
      /\/(?:attachedTemplate|oleObject|frame|subDocument)$/.test(type) &&
      /^(?:mhtml:|ms-msdt:|https?:\/\/(?![^/]*\.sharepoint\.com\/)[^/]*\.)/i.test(target);
    if (loadsCode) contents.traits.add('runs-on-open');
    if (loadsCode || type.endsWith('/hyperlink')) contents.addAddress(target, 'anchor');
  }
}

/** Reads Word's field codes, which all its formats share. */
export function readFields(codes: string, contents: Contents): void {
  if (/\bDDE(?:AUTO)?\s+"?(?:[a-z]:\\|cmd|powershell|mshta)/i.test(codes)) {
    contents.traits.add('runs-on-open');
  }
  for (const [, address] of codes.matchAll(/HYPERLINK\s+"([^"\n]{1,4000})"/g)) {
    contents.addAddress(address!, 'anchor');
  }
}

function readText(xml: string, contents: Contents): void {
  const words = xml
    .replace(fieldCode, '')
    .replace(paragraphEnd, '\n')
    .replace(/<[^<>]*>/g, '');
  contents.add(
    decodeXML(words)
      .replace(/\n{2,}/g, '\n')
      .trim(),
  );
  readFields(decodeXML([...xml.matchAll(fieldCode)].map(([, code]) => code).join('')), contents);
  for (const [tag] of xml.matchAll(/<(?:text|draw):a\s[^<>]*/g)) {
    contents.addAddress(attribute(tag, 'xlink:href'), 'anchor');
  }
}

/** Reads a Word, Excel, PowerPoint or OpenDocument file, and returns its true type. */
export async function readOfficePackage(members: ZipMember[], contents: Contents): Promise<string> {
  const start = contents.text.length;
  for (const member of members) {
    if (macroPart.test(member.name)) contents.traits.add('macro');
    const isText = textPart.test(member.name);
    if (!isText && !/\.rels$|manifest\.xml$/.test(member.name)) continue;
    const xml = fileText((await member.read()) ?? new Uint8Array());
    if (xml.includes('<manifest:encryption-data')) contents.locked();
    if (!isText) readRelationships(xml, contents);
    else if (xml.startsWith('<')) readText(xml, contents);
  }
  const text = contents.text.slice(start);
  const picturesMatter = text.length < fewestCharacters || /\bQR|\bscan/i.test(text);
  for (const member of members) {
    if (!embeddedPart.test(member.name) && !(picturesMatter && picturePart.test(member.name)))
      continue;
    const content = await member.read();
    if (content) contents.files.push({ name: member.name, declaredType: '', content });
  }
  return packageTypes.find(([part]) => members.some(({ name }) => part.test(name)))![1];
}
