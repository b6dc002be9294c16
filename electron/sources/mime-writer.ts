import { createHash } from 'node:crypto';
import type { Address } from '../contracts/message.ts';

/** MIME for formats that are not MIME. The same input always gives the same bytes, and so hash. */
export interface Mail {
  /** Whole lines, with nothing about the content. */
  headers: string[];
  /** Alternatives, the plainest first. */
  bodies: Buffer[];
  attachments: Buffer[];
}

const lineBreak = Buffer.from('\r\n');
const base64Line = 76;

/** No value can start a header of its own, whatever it holds. Empty values are left out. */
export function headerLines(values: Record<string, string>): string[] {
  return Object.entries(values)
    .map(([name, value]) => [name, value.replace(/[\0-\x1f]+/g, ' ').trim()])
    .filter(([, value]) => value)
    .map(([name, value]) => `${name}: ${value}`);
}

/** Exchange's internal addresses and phone numbers are no mail addresses: the name stands alone. */
export function addressList(addresses: Address[]): string {
  return addresses
    .map(({ name, address }) => {
      const quoted = name && name !== address ? `"${name.replace(/["\\]/g, '\\$&')}"` : '';
      return isAddress(address) ? `${quoted} <${address}>`.trim() : quoted;
    })
    .filter((entry) => entry)
    .join(', ');
}

export function isAddress(text: string): boolean {
  return /^[^\s<>@/][^\s<>@]*@[^\s<>@]+$/.test(text);
}

export function dateHeader(time: number): string {
  const date = new Date(time);
  return Number.isNaN(date.getTime()) ? '' : date.toUTCString().replace('GMT', '+0000');
}

function entity(headers: string[], ...content: Uint8Array[]): Buffer {
  return Buffer.concat([Buffer.from(`${headers.join('\r\n')}\r\n\r\n`), ...content]);
}

/** Left unencoded, so that the raw source stays readable. */
export function textPart(type: 'text/plain' | 'text/html', text: string): Buffer {
  return rawPart(`${type}; charset=utf-8`, Buffer.from(text));
}

export function rawPart(type: string, content: Uint8Array, headers: string[] = []): Buffer {
  return entity([`Content-Type: ${type}`, 'Content-Transfer-Encoding: 8bit', ...headers], content);
}

export function encodeBase64(content: Uint8Array): Buffer {
  const encoded = Buffer.from(content.buffer, content.byteOffset, content.length).toString(
    'base64',
  );
  const lines = Math.ceil(encoded.length / base64Line);
  // The lines are spread out in place, which is far faster than joining strings.
  const output = Buffer.allocUnsafe(encoded.length + 2 * lines);
  output.write(encoded, 2 * lines, 'latin1');
  for (let from = 2 * lines, to = 0; from < output.length; from += base64Line) {
    output.copyWithin(to, from, from + base64Line);
    to += Math.min(base64Line, output.length - from);
    output[to++] = 0x0d;
    output[to++] = 0x0a;
  }
  return output;
}

export interface FileDescription {
  name: string;
  type: string;
  contentId?: string;
}

export function filePart(
  { name, type, contentId = '' }: FileDescription,
  content: Uint8Array,
): Buffer {
  const known =
    /^(?!multipart\/)[\w.+-]+\/[\w.+-]+/.exec(type.toLowerCase())?.[0] ??
    'application/octet-stream';
  const inline = contentId !== '' && known.startsWith('image/');
  const escaped = encodeURIComponent(name.toWellFormed()).replace(
    /['()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  const headers = headerLines({
    'Content-Disposition': `${inline ? 'inline' : 'attachment'}${name && `; filename*=utf-8''${escaped}`}`,
    'Content-ID': contentId && `<${contentId.replace(/[<>]/g, '')}>`,
  });
  if (known === 'message/rfc822') return rawPart(known, content, headers);
  return entity(
    [`Content-Type: ${known}`, 'Content-Transfer-Encoding: base64', ...headers],
    encodeBase64(content),
  );
}

/** The boundary is the content's own hash, so no content can contain it. */
function multipart(kind: string, parts: Buffer[]): Buffer {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(part);
  const boundary = hash.digest('hex').slice(0, 32);
  const delimiter = Buffer.from(`--${boundary}\r\n`);
  return Buffer.concat([
    entity([`Content-Type: multipart/${kind}; boundary=${boundary}`]),
    ...parts.flatMap((part) => [delimiter, part, lineBreak]),
    Buffer.from(`--${boundary}--\r\n`),
  ]);
}

export function writeMail({ headers, bodies, attachments }: Mail): Buffer {
  const body =
    bodies.length > 1
      ? multipart('alternative', bodies)
      : (bodies[0] ?? textPart('text/plain', ''));
  const content = attachments.length > 0 ? multipart('mixed', [body, ...attachments]) : body;
  return Buffer.concat([Buffer.from([...headers, 'MIME-Version: 1.0', ''].join('\r\n')), content]);
}
