import { limits } from '../../../contracts/limits.ts';
import {
  mapiDate,
  mapiNumber,
  mapiProperty,
  mapiText,
  mapiType,
  type MapiValue,
} from '../../../contracts/mapi.ts';
import type { Attachment, Header } from '../../../contracts/message.ts';
import { readAttributes, readProperties } from './attributes.ts';
import { decompressRtf } from './compressed-rtf.ts';
import { rtfToHtml } from './rtf.ts';

/** What a winmail.dat hides. */
export interface Tnef {
  /** From, Subject and Date, for one that has lost the message around it. */
  headers: Header[];
  body: { html: boolean; text: string } | null;
  attachments: Attachment[];
  gaps: string[];
  pastLimit: boolean;
}

type Properties = Map<number, MapiValue>;

const attribute = {
  newAttachment: 0x9002,
  messageProperties: 0x9003,
  attachmentProperties: 0x9005,
  codePage: 0x9007,
};
/** Attributes that predate property lists, each with the property that took its place. */
const messageAttributes: Record<number, number> = {
  0x8004: mapiProperty.subject,
  0x800c: mapiProperty.body,
};
const attachmentAttributes: Record<number, number> = {
  0x800f: mapiProperty.attachmentData,
  0x8010: mapiProperty.shortFileName,
};
const interfaceIdBytes = 16;
const messageHeaders = Buffer.from(
  'Content-Type: application/ms-tnef\r\nContent-Transfer-Encoding: binary\r\n\r\n',
);

export function isTnef(bytes: Uint8Array): boolean {
  return bytes[0] === 0x78 && bytes[1] === 0x9f && bytes[2] === 0x3e && bytes[3] === 0x22;
}

/** Takes what it can from a damaged file, and says so in `gaps`. */
export function readTnef(bytes: Buffer): Tnef {
  const message: Properties = new Map();
  const files: Properties[] = [];
  const gaps = new Set<string>();
  let codePage = 1252;
  let pastLimit = false;
  const attempt = (step: () => void): void => {
    try {
      step();
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      gaps.add('Part of its Outlook content (winmail.dat) is damaged.');
    }
  };

  attempt(() => {
    for (const { id, data } of readAttributes(bytes)) {
      const startsFile =
        id === attribute.newAttachment || (files.length === 0 && id in attachmentAttributes);
      if (startsFile && files.length === limits.mimeParts) {
        gaps.add(`Parts after the first ${limits.mimeParts} were not read.`);
        pastLimit = true;
        return;
      }
      if (startsFile) files.push(new Map());
      const ofFile = id === attribute.attachmentProperties || id in attachmentAttributes;
      const owner = ofFile ? files.at(-1) : message;
      const property = messageAttributes[id] ?? attachmentAttributes[id];
      if (property) owner?.set(property, { type: mapiType.ansi, bytes: data });
      else if (id === attribute.codePage) codePage = data.readUInt32LE();
      else if (id === attribute.messageProperties || ofFile) {
        attempt(() => {
          for (const [key, value] of readProperties(data)) owner?.set(key, value);
        });
      }
    }
  });

  let body: Tnef['body'] = null;
  try {
    body = readBody(message, codePage);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    gaps.add('Its rich-text body is too large or too deeply nested to read.');
    pastLimit = true;
  }
  const attachments = files.map((file) => toAttachment(file, codePage));
  return { headers: readHeaders(message, codePage), body, attachments, gaps: [...gaps], pastLimit };
}

function readBody(message: Properties, codePage: number): Tnef['body'] {
  const html = message.get(mapiProperty.html);
  const htmlCodePage = mapiNumber(message.get(mapiProperty.internetCodePage)) ?? codePage;
  if (html) return { html: true, text: mapiText(html, htmlCodePage) };
  const rtf = message.get(mapiProperty.compressedRtf);
  if (rtf) return { html: true, text: rtfToHtml(decompressRtf(Buffer.from(rtf.bytes))) };
  const text = mapiText(message.get(mapiProperty.body), codePage);
  return text ? { html: false, text } : null;
}

function readHeaders(message: Properties, codePage: number): Header[] {
  const text = (id: number): string => mapiText(message.get(id), codePage).replace(/\s+/g, ' ');
  const {
    authorName,
    senderName,
    authorSmtpAddress,
    authorAddress,
    senderSmtpAddress,
    senderAddress,
  } = mapiProperty;
  const name = (text(authorName) || text(senderName)).replace(/["\\]/g, '\\$&');
  const address = [authorSmtpAddress, authorAddress, senderSmtpAddress, senderAddress]
    .map(text)
    .find((candidate) => /^[^/]\S*@/.test(candidate));
  return [
    { name: 'from', value: `${name && `"${name}"`} ${address ? `<${address}>` : ''}`.trim() },
    { name: 'subject', value: text(mapiProperty.subject) },
    { name: 'date', value: mapiDate(message.get(mapiProperty.submitTime)) },
  ].filter(({ value }) => value);
}

function toAttachment(file: Properties, codePage: number): Attachment {
  const text = (id: number): string => mapiText(file.get(id), codePage);
  const name =
    text(mapiProperty.fileName) ||
    text(mapiProperty.shortFileName) ||
    text(mapiProperty.displayName);
  const data = file.get(mapiProperty.attachmentData);
  const content =
    data?.bytes.subarray(data.type === mapiType.object ? interfaceIdBytes : 0) ?? new Uint8Array();
  if (isTnef(content)) {
    const attached = Buffer.concat([messageHeaders, content]);
    return { name, declaredType: 'message/rfc822', inline: false, content: attached };
  }
  const declaredType = text(mapiProperty.mediaType).toLowerCase() || 'application/octet-stream';
  const inline = declaredType.startsWith('image/') && file.has(mapiProperty.contentId);
  return { name, declaredType, inline, content };
}
