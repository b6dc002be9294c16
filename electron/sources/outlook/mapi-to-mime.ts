import { UserError } from '../../contracts/errors.ts';
import { limits } from '../../contracts/limits.ts';
import {
  charsetOfCodePage,
  mapiNumber,
  mapiProperty as id,
  mapiType,
} from '../../contracts/mapi.ts';
import type { Content } from '../format.ts';
import { tooLarge } from '../input.ts';
import { filePart, rawPart, textPart, writeMail, type Mail } from '../mime-writer.ts';
import { writeHeaders } from './mapi-headers.ts';
import {
  textReader,
  type MapiAttachment,
  type MapiMessage,
  type TextReader,
} from './mapi-message.ts';
import { rtfAsTnef, tnefPart } from './winmail.ts';

/** Shared by a message and all that are attached to it. */
interface Tally {
  gaps: Set<string>;
  parts: number;
  bytes: number;
}

function writeBodies({ properties }: MapiMessage, text: TextReader): Buffer[] {
  const plain = text(properties, id.body);
  const bodies = plain ? [textPart('text/plain', plain)] : [];
  const html = properties(id.html);
  if (html?.bytes.length) {
    if (html.type !== mapiType.binary)
      return [...bodies, textPart('text/html', text(properties, id.html))];
    const codePage = mapiNumber(properties(id.internetCodePage));
    const charset = codePage ? `; charset=${charsetOfCodePage(codePage)}` : '';
    return [...bodies, rawPart(`text/html${charset}`, html.bytes)];
  }
  const rtf = properties(id.compressedRtf);
  return rtf?.bytes.length ? [...bodies, tnefPart(rtfAsTnef(rtf.bytes))] : bodies;
}

function attach(
  mail: Mail,
  { properties, message }: MapiAttachment,
  text: TextReader,
  depth: number,
  tally: Tally,
): void {
  const name = text(properties, id.fileName, id.shortFileName, id.displayName);
  if (message) {
    if (depth < limits.attachedMessageDepth) {
      mail.attachments.push(
        filePart({ name, type: 'message/rfc822' }, write(message, depth + 1, tally)),
      );
    } else
      tally.gaps.add(
        `Messages attached more than ${limits.attachedMessageDepth} deep were not read.`,
      );
    return;
  }
  const content = properties(id.attachmentData)?.bytes;
  const type = text(properties, id.mediaType);
  tally.bytes += content?.length ?? 0;
  if (!content)
    tally.gaps.add('An attachment is a link or an embedded object, and could not be read.');
  // Outlook keeps signed mail whole, as one attachment that starts with its own Content-Type.
  else if (type === 'multipart/signed' && mail.bodies.length === 0)
    mail.bodies.push(Buffer.from(content));
  else
    mail.attachments.push(
      filePart({ name, type, contentId: text(properties, id.contentId) }, content),
    );
}

function write(message: MapiMessage, depth: number, tally: Tally): Buffer {
  const text = textReader(message);
  const mail: Mail = {
    headers: writeHeaders(message, text),
    bodies: writeBodies(message, text),
    attachments: [],
  };
  for (const body of mail.bodies) tally.bytes += body.length;
  for (const open of message.attachments()) {
    if (++tally.parts > limits.mimeParts) {
      tally.gaps.add(`Parts after the first ${limits.mimeParts} were not read.`);
      break;
    }
    try {
      attach(mail, open(), text, depth, tally);
    } catch {
      tally.gaps.add('An attachment is damaged or too large, and could not be read.');
    }
    if (tally.bytes > limits.messageBytes) throw new UserError(tooLarge);
  }
  return writeMail(mail);
}

export function mapiToMime(message: MapiMessage): Content {
  const tally: Tally = { gaps: new Set(), parts: 0, bytes: 0 };
  return { bytes: write(message, 0, tally), gaps: [...tally.gaps] };
}
