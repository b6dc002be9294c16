import { readHtml } from '../../html/index.ts';
import type { Contents, File } from '../contents.ts';
import { rtfToHtml } from '../tnef/rtf.ts';
import { asBuffer } from '../true-type.ts';
import { readFields } from './office.ts';

/** A stream's name starts one of the directory's 128-byte entries ([MS-CFB] §2.6). */
function hasStream(file: Buffer, name: string): boolean {
  const wanted = Buffer.from(`${name}\0`, 'utf16le');
  for (let at = file.indexOf(wanted); at >= 0; at = file.indexOf(wanted, at + 1)) {
    if (at % 128 === 0) return true;
  }
  return false;
}

/** Compound files: .doc, .xls, .ppt, .msg, objects embedded in documents, and any locked Office file. */
export function readCompoundFile({ content }: File, contents: Contents): string | void {
  const file = asBuffer(content);
  if (hasStream(file, '__properties_version1.0')) return 'application/vnd.ms-outlook';
  if (hasStream(file, 'EncryptedPackage')) return contents.locked();
  if (hasStream(file, '_VBA_PROJECT')) contents.traits.add('macro');
  const bytes = file.toString('latin1');
  if (hasStream(file, '\x01Ole10Native') && bytes.includes('cannot be run in DOS mode')) {
    contents.traits.add('program');
  }
  readFields(bytes, contents);
  readFields(file.toString('utf16le'), contents);
  contents.gaps.add('the text of this older Office format is not read');
}

export function readRtf({ content }: File, contents: Contents): void {
  const rtf = asBuffer(content).toString('latin1');
  if (/\\objupdate|\\\*\\template\s+https?:/.test(rtf)) contents.traits.add('runs-on-open');
  contents.addBody(readHtml(rtfToHtml(asBuffer(content))));
}
