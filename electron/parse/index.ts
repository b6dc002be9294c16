import { UserError } from '../contracts/errors.ts';
import { limits } from '../contracts/limits.ts';
import {
  formatAddress,
  headerValue,
  type Address,
  type Header,
  type Message,
  type ParseOptions,
} from '../contracts/message.ts';
import { readAddresses, readSender } from './addresses.ts';
import { readAuthentication } from './authentication.ts';
import { Body } from './body.ts';
import { readDate } from './hops.ts';
import { readHtml } from './html/index.ts';
import { decodeWords, splitEntity } from './mime/headers.ts';
import { readParts, type BodyPart } from './mime/parts.ts';
import { normalise } from './normalise.ts';

export { readHops } from './hops.ts';

const mailHeader =
  /^(?:from|to|subject|date|received|message-id|mime-version|content-type|return-path|delivered-to)$/;

export function parseMessage(bytes: Uint8Array, options: ParseOptions = {}): Message {
  if (bytes.length > limits.messageBytes) {
    throw new UserError(`It is larger than ${limits.messageBytes / 2 ** 20} MB.`);
  }
  const entity = asSent(bytes);
  if (entity.length === 0) throw new UserError('It is empty.');
  const { headers, body } = splitEntity(entity);
  if (!headers.some(({ name }) => mailHeader.test(name))) {
    throw new UserError('It has no mail headers.');
  }
  return assemble(headers, body, options);
}

export function parseHeaders(bytes: Uint8Array): Header[] {
  return splitEntity(asSent(bytes)).headers;
}

/** Reads whatever a person pastes: a whole message, or only its text, or a link. */
export function parsePasted(text: string, options: ParseOptions = {}): Message {
  const pasted = text.trimStart();
  if (!pasted) throw new UserError('There is nothing to check.');
  const bytes = Buffer.from(pasted);
  const opening = parseHeaders(bytes.subarray(0, 64 * 1024));
  const startsAsMail = /^(?:[\w-]+:(?!\/\/)|From )/.test(pasted);
  if (startsAsMail && opening.some(({ name }) => mailHeader.test(name))) {
    return parseMessage(bytes, options);
  }
  const type = /^<(?:!doctype|html|body|div|table|p|a)\b/i.test(pasted)
    ? 'text/html'
    : 'text/plain';
  const headers = [{ name: 'content-type', value: `${type}; charset=utf-8` }];
  return { ...assemble(headers, bytes, options, true), headers: [] };
}

/** Undoes what editors add: a byte-order mark, blank first lines, and classic Mac line endings. */
function asSent(bytes: Uint8Array): Buffer {
  let start = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0;
  while (bytes[start] === 0x0a || bytes[start] === 0x0d) start++;
  const entity = Buffer.from(bytes.buffer, bytes.byteOffset + start, bytes.length - start);
  const firstReturn = entity.subarray(0, 2000).indexOf(0x0d);
  const firstFeed = entity.indexOf(0x0a);
  if (firstReturn < 0 || (firstFeed >= 0 && firstFeed <= firstReturn + 1)) return entity;
  return Buffer.from(entity.toString('latin1').replace(/\r+\n|\r/g, '\n'), 'latin1');
}

function assemble(
  headers: Header[],
  content: Buffer,
  options: ParseOptions,
  pasted = false,
): Message {
  const { channel = 'mail' } = options;
  const parts = readParts(headers, content);
  const read = (chosen: BodyPart[]): Body =>
    readBody(chosen, options.layout, pasted || channel === 'sms');
  let body = read(parts.displayed);
  if (!body.text && body.imageCount === 0 && parts.passedOver.length > 0) {
    body = read([...parts.displayed, ...parts.passedOver]);
  }

  const header = (name: string): string =>
    headerValue(headers, name) || headerValue(parts.innerHeaders, name);
  const addresses = (name: string): Address[] =>
    readAddresses(header(name)).filter(({ address }) => address);
  const from = readSender(header('from'));
  return {
    channel,
    headers,
    from,
    sender: normalise(formatAddress(from)),
    replyTo: addresses('reply-to'),
    recipients: [...addresses('to'), ...addresses('cc')],
    subject: normalise(decodeWords(header('subject')).trim()),
    date: readDate(header('date')),
    messageId: messageIds(header('message-id'))[0] ?? header('message-id'),
    references: [...new Set(messageIds(`${header('in-reply-to')} ${header('references')}`))],
    authentication: readAuthentication(headers, options.trustedServer),
    body: normalise(body.text),
    hiddenText: body.hiddenText,
    imageCount: body.imageCount,
    links: body.links,
    attachments: [...parts.attachments, ...body.embeddedImages],
    gaps: [...parts.gaps, ...body.gaps, ...encryptedText(body.text)],
    pastLimit: parts.pastLimit || body.gaps.size > 0,
    ...(body.layout && { layout: body.layout }),
  };
}

function readBody(parts: BodyPart[], layout: boolean | undefined, bareLinks: boolean): Body {
  const body = new Body(layout);
  let allowance: number = limits.bodyCharacters;
  for (const part of parts) {
    const text = part.text();
    if (part.html) readHtml(text.slice(0, allowance), body);
    else body.addPlain(text.slice(0, allowance), bareLinks);
    allowance -= text.length;
    if (allowance < 0) {
      body.gaps.add(
        `Text after the first ${limits.bodyCharacters / 1e6} million characters was not read.`,
      );
      break;
    }
  }
  return body;
}

function encryptedText(text: string): string[] {
  const armoured = text.includes('-----BEGIN PGP MESSAGE-----');
  return armoured ? ['Its text is encrypted with PGP, and was not inspected.'] : [];
}

function messageIds(value: string): string[] {
  return value.match(/<[^<>\s]+>/g) ?? [];
}
