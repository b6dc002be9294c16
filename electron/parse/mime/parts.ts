import libmime from 'libmime';
import { limits } from '../../contracts/limits.ts';
import { headerValue, type Attachment, type Header } from '../../contracts/message.ts';
import { isTnef, readTnef } from '../attachments/tnef/index.ts';
import { decodeBody, decodeTransfer } from './decode.ts';
import { decodeWords, splitEntity } from './headers.ts';

export interface BodyPart {
  html: boolean;
  /** Decodes on demand: the plain twin of an HTML body is seldom needed. */
  text: () => string;
}

export interface Parts {
  /** What a mail client displays, in order. */
  displayed: BodyPart[];
  /** The alternatives that it passes over. */
  passedOver: BodyPart[];
  attachments: Attachment[];
  gaps: Set<string>;
  pastLimit: boolean;
  /** From a winmail.dat; they stand in for any that the message lacks. */
  innerHeaders: Header[];
}

/** Walks the MIME tree, choosing among alternatives as a mail client does. */
export function readParts(headers: Header[], body: Buffer): Parts {
  const parts: Parts = {
    displayed: [],
    passedOver: [],
    attachments: [],
    gaps: new Set(),
    pastLimit: false,
    innerHeaders: [],
  };
  let count = 0;

  function walk(headers: Header[], body: Buffer, depth: number, fallback: string): BodyPart[] {
    const { value, params } = libmime.parseHeaderValue(headerValue(headers, 'content-type'));
    const type = /^[\w.+-]+\/[\w.+-]+/.exec(value.toLowerCase())?.[0] ?? fallback;
    if (!type.startsWith('multipart/')) return readLeaf(headers, body, type, params, parts);
    if (depth >= limits.mimeDepth) {
      parts.gaps.add(`Parts nested more than ${limits.mimeDepth} deep were not read.`);
      parts.pastLimit = true;
      return [];
    }

    const children: BodyPart[][] = [];
    for (const section of sections(body, params.boundary ?? '')) {
      if (++count > limits.mimeParts) {
        parts.gaps.add(`Parts after the first ${limits.mimeParts} were not read.`);
        parts.pastLimit = true;
        return children.flat();
      }
      const child = splitEntity(section);
      const childFallback = type === 'multipart/digest' ? 'message/rfc822' : 'text/plain';
      children.push(walk(child.headers, child.body, depth + 1, childFallback));
    }
    if (children.length === 0) {
      // The boundary never occurs, but what lies there must still be read.
      const html = /<(?:html|body|div|table|a )/i.test(body.toString('latin1', 0, 4096));
      return readLeaf(headers, body, html ? 'text/html' : 'text/plain', params, parts);
    }
    if (type !== 'multipart/alternative') return children.flat();
    const chosen =
      children.findLast((child) => child.some((part) => part.html)) ??
      children.findLast((child) => child.length > 0);
    parts.passedOver.push(...children.filter((child) => child !== chosen).flat());
    return chosen ?? [];
  }

  parts.displayed = walk(headers, body, 0, 'text/plain');
  return parts;
}

function readLeaf(
  headers: Header[],
  body: Buffer,
  type: string,
  params: Record<string, string>,
  parts: Parts,
): BodyPart[] {
  const written = headerValue(headers, 'content-disposition');
  const disposition = written ? libmime.parseHeaderValue(written) : undefined;
  const name = decodeWords(disposition?.params.filename ?? params.name ?? '');
  const attached = disposition?.value.toLowerCase() === 'attachment';
  const encoding = headerValue(headers, 'content-transfer-encoding');

  if ((type === 'text/plain' || type === 'text/html') && !attached && !name) {
    return [{ html: type === 'text/html', text: () => decodeBody(body, encoding, params.charset) }];
  }
  const bytes = decodeTransfer(body, encoding);
  if (isTnef(bytes)) return unpackTnef(bytes, parts);
  const inline = !attached && (type.startsWith('image/') || !name);
  parts.attachments.push({ name, declaredType: type, inline, content: bytes });
  return [];
}

/** Outlook shows what a winmail.dat holds in its place. */
function unpackTnef(bytes: Buffer, parts: Parts): BodyPart[] {
  const { headers, body, attachments, gaps, pastLimit } = readTnef(bytes);
  parts.pastLimit ||= pastLimit;
  parts.innerHeaders.push(...headers);
  parts.attachments.push(...attachments);
  for (const gap of gaps) parts.gaps.add(gap);
  return body ? [{ html: body.html, text: () => body.text }] : [];
}

/** RFC 2046 §5.1.1. A missing final delimiter ends the last section at the end of the body. */
function* sections(body: Buffer, boundary: string): Generator<Buffer> {
  if (!boundary) return;
  const delimiter = Buffer.from(`--${boundary}`);
  let start = -1;
  for (let at = body.indexOf(delimiter); at >= 0; at = body.indexOf(delimiter, at)) {
    const lineStart = at;
    at += delimiter.length;
    if (lineStart > 0 && body[lineStart - 1] !== 0x0a) continue;
    const last = body[at] === 0x2d && body[at + 1] === 0x2d;
    if (last) at += 2;
    while (body[at] === 0x20 || body[at] === 0x09 || body[at] === 0x0d) at++;
    if (at < body.length && body[at] !== 0x0a) continue;

    const end = lineStart - (body[lineStart - 2] === 0x0d ? 2 : 1);
    if (start >= 0) yield body.subarray(start, Math.max(start, end));
    if (last) return;
    start = at + 1;
  }
  if (start >= 0) yield body.subarray(start);
}
