import { readFileSync } from 'node:fs';
import type { ParseOptions } from '../../electron/contracts/message.ts';
import { readPictures } from '../../electron/engine/analysis/writing.ts';
import { inspectAttachments } from '../../electron/parse/attachments/index.ts';
import { parseMessage } from '../../electron/parse/index.ts';
import { compose, type Draft, type Enclosure } from '../../scripts/sample/compose.ts';
import { zip } from '../../scripts/sample/files.ts';

export const program = Buffer.from('MZ\x90\0\x03\0\0\0', 'latin1');

export function file(
  name: string,
  content: string | Buffer,
  type = 'application/octet-stream',
): Enclosure {
  return { name, type, content };
}

export function fixture(name: string) {
  return readFileSync(new URL(`../parse/attachments/fixtures/${name}`, import.meta.url));
}

export async function inspected(
  draft: Partial<Draft>,
  options?: ParseOptions & { skipWriting?: true },
) {
  const mail = compose({
    from: 'Sam Lowe <sam@lowe.example>',
    subject: 'Hello',
    text: 'See the attachment.',
    ...draft,
  });
  const message = parseMessage(Buffer.from(mail));
  await inspectAttachments(message, options);
  if (!options?.skipWriting) await readPictures(message);
  return message;
}

export function relationship(type: string, target: string) {
  const kind = `http://schemas.openxmlformats.org/officeDocument/2006/relationships/${type}`;
  return `<Relationships><Relationship Id="rId1" Type="${kind}" Target="${target}" TargetMode="External"/></Relationships>`;
}

export function wordDocument(paragraphs: string[], parts: Record<string, string | Buffer> = {}) {
  const body = paragraphs.map((text) => `<w:p><w:r><w:t>${text}</w:t></w:r></w:p>`).join('');
  return zip({
    '[Content_Types].xml': '<Types/>',
    'word/document.xml': `<w:document><w:body>${body}</w:body></w:document>`,
    ...parts,
  });
}

/** The signature and directory of a compound file, which is all that is read of one. */
export function compoundFile(streams: string[], content = '') {
  const bytes = Buffer.alloc(512 + streams.length * 128);
  bytes.write('d0cf11e0a1b11ae1', 'hex');
  streams.forEach((name, index) => bytes.write(name, 512 + index * 128, 'utf16le'));
  return Buffer.concat([bytes, Buffer.from(content)]);
}
