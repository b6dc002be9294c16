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
import { filePart, rawPart, textPart, writeMail } from '../mime-writer.ts';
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

function writeAttachment(
  { properties, message }: MapiAttachment,
  text: TextReader,
  depth: number,
  tally: Tally,
): Buffer[] {
  const name = text(properties, id.fileName, id.shortFileName, id.displayName);
  if (message)
    return [filePart({ name, type: 'message/rfc822' }, write(message, depth + 1, tally))];
  const content = properties(id.attachmentData)?.bytes;
  if (!content) {
    tally.gaps.add('An attachment is a link or an embedded object, and could not be read.');
    return [];
  }
  tally.bytes += content.length;
  const type = text(properties, id.mediaType);
  // Outlook keeps signed mail whole, as one attachment that starts with its own Content-Type.
  if (type === 'multipart/signed') return [Buffer.from(content)];
  return [filePart({ name, type, contentId: text(properties, id.contentId) }, content)];
}

/** Past a limit the whole message is unreadable: a part of it could pass for clean. */
function write(message: MapiMessage, depth: number, tally: Tally): Buffer {
  if (depth > limits.attachedMessageDepth) {
    throw new UserError(
      `Its attached messages nest more than ${limits.attachedMessageDepth} deep.`,
    );
  }
  const text = textReader(message);
  const bodies = writeBodies(message, text);
  for (const body of bodies) tally.bytes += body.length;
  const attachments = message.attachments().flatMap((open) => {
    if (++tally.parts > limits.mimeParts)
      throw new UserError(`It has more than ${limits.mimeParts} parts.`);
    if (tally.bytes > limits.messageBytes) throw new UserError(tooLarge);
    try {
      return writeAttachment(open(), text, depth, tally);
    } catch (error) {
      if (error instanceof UserError) throw error;
      tally.gaps.add('An attachment is damaged, and could not be read.');
      return [];
    }
  });
  return writeMail({ headers: writeHeaders(message, text), bodies, attachments });
}

export function mapiToMime(message: MapiMessage): Content {
  const tally: Tally = { gaps: new Set(), parts: 0, bytes: 0 };
  return { bytes: write(message, 0, tally), gaps: [...tally.gaps] };
}
