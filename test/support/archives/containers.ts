import { crc32, deflateRawSync } from 'node:zlib';
import { pack } from 'tar-stream';
import { buffer } from 'node:stream/consumers';

export type Files = Record<string, string | Uint8Array>;

/** Little-endian numbers, each with its width in bytes. */
export function fields(...pairs: [width: number, value: number][]): Buffer {
  return Buffer.concat(
    pairs.map(([width, value]) => {
      const bytes = Buffer.alloc(Math.max(width, 8));
      bytes.writeBigUInt64LE(BigInt(value));
      return bytes.subarray(0, width);
    }),
  );
}

export function letter(subject: string, body = 'See you on Thursday.\n', headers = ''): string {
  return `${headers}From: Ann Lee <ann@quarrylane.example>\nSubject: ${subject}\nDate: Tue, 1 Dec 2026 10:00:00 +0000\n\n${body}`;
}

export const separator = 'From ann@quarrylane.example Tue Dec  1 10:00:00 2026\n';

/** In the mboxrd dialect. */
export function mbox(messages: string[], line = separator): string {
  return messages.map((text) => `${line}${text.replace(/(?<=\n)>*From /g, '>$&')}\n`).join('');
}

export function emlx(message: string, flags = 0): string {
  const list = `<?xml version="1.0"?>\n<plist><dict><key>flags</key>\n<integer>${flags}</integer></dict></plist>\n`;
  return `${String(Buffer.byteLength(message)).padEnd(10)}\n${message}${list}`;
}

export async function tar(files: Files): Promise<Buffer> {
  const archive = pack();
  for (const [name, content] of Object.entries(files))
    archive.entry({ name }, Buffer.from(content));
  archive.finalize();
  return buffer(archive);
}

/** Zip64 as Outlook for Mac writes it: for every size and offset, even 0, and under version 1.0. */
export function zip64(files: Files, { method = 8, flags = 0 } = {}): Buffer {
  const entries: Buffer[] = [];
  const directory: Buffer[] = [];
  const unknown = 0xffff_ffff;
  let offset = 0;
  for (const [text, content] of Object.entries(files)) {
    const [name, bytes] = [Buffer.from(text), Buffer.from(content)];
    const packed = method === 8 ? deflateRawSync(bytes) : bytes;
    const extra = fields([2, 1], [2, 24], [8, bytes.length], [8, packed.length], [8, offset]);
    const common = fields(
      [2, 10],
      [2, flags],
      [2, method],
      [4, 0],
      [4, crc32(bytes)],
      [4, unknown],
      [4, unknown],
      [2, name.length],
      [2, extra.length],
    );
    const entry = Buffer.concat([fields([4, 0x04034b50]), common, name, extra, packed]);
    directory.push(
      fields([4, 0x02014b50], [2, 10]),
      common,
      fields([10, 0], [4, unknown]),
      name,
      extra,
    );
    entries.push(entry);
    offset += entry.length;
  }
  const list = Buffer.concat(directory);
  return Buffer.concat([
    ...entries,
    list,
    fields(
      [4, 0x06064b50],
      [8, 44],
      [2, 10],
      [2, 10],
      [8, 0],
      [8, entries.length],
      [8, entries.length],
      [8, list.length],
      [8, offset],
    ),
    fields([4, 0x07064b50], [4, 0], [8, offset + list.length], [4, 1]),
    fields([4, 0x06054b50], [4, 0], [4, unknown], [4, unknown], [4, unknown], [2, 0]),
  ]);
}
