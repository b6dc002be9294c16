import { limits } from '../../contracts/limits.ts';
import type { Attachment, Message, ParseOptions } from '../../contracts/message.ts';
import { parseMessage } from '../index.ts';
import { normalise } from '../normalise.ts';
import { Allowance, Contents } from './contents.ts';
import { readFile } from './read-file.ts';
import { isMessageType } from './true-type.ts';

interface Visit {
  options: ParseOptions;
  allowance: Allowance;
  /** How many messages enclose this one. */
  depth: number;
}

/** Looks inside each attachment: sets its `inspection`, and adds its links and gaps to the message. */
export function inspectAttachments(message: Message, options: ParseOptions = {}): Promise<void> {
  return inspectMessage(message, { options, allowance: new Allowance(), depth: 0 });
}

async function inspectMessage(message: Message, visit: Visit): Promise<void> {
  // The list grows on the way, by the files that are released from others.
  for (const [index, attachment] of message.attachments.entries()) {
    const contents = new Contents(message, visit.options, visit.allowance);
    const trueType = await readFile(attachment, contents);
    const attached = isMessageType(trueType)
      ? await readMessage(attachment, trueType, contents, visit)
      : undefined;
    attachment.inspection = {
      trueType,
      text: normalise(contents.text),
      unreadPictures: contents.unreadPictures,
      entries: contents.entries,
      traits: [...contents.traits],
      ...(attached && { message: attached }),
    };
    for (const file of contents.released) {
      if (contents.spend('archiveEntries')) message.attachments.push({ inline: false, ...file });
    }
    const room = Math.max(0, limits.links - message.links.length);
    for (const link of contents.links.slice(0, room)) {
      message.links.push({ ...link, attachment: index });
    }
    if (contents.links.length > room) contents.gaps.add(`it has more than ${limits.links} links`);
    const title = attachment.name ? `“${attachment.name}”` : 'An attachment';
    for (const gap of contents.gaps) {
      const sentence = `${title} was not fully inspected: ${gap}.`;
      if (!message.gaps.includes(sentence)) message.gaps.push(sentence);
    }
  }
}

async function readMessage(
  { content }: Attachment,
  type: string,
  contents: Contents,
  visit: Visit,
): Promise<Message | undefined> {
  if (visit.depth >= limits.attachedMessageDepth) {
    contents.refuse(`messages are attached more than ${limits.attachedMessageDepth} deep`);
    return undefined;
  }
  if (!contents.spend('archiveEntries')) return undefined;
  let message: Message;
  try {
    const { layout, convertMsg } = visit.options;
    const mime = type === 'message/rfc822' ? undefined : await convertMsg?.(content);
    message = parseMessage(mime?.bytes ?? content, { layout });
    message.gaps.push(...(mime?.gaps ?? []));
  } catch {
    if (content.some((byte) => byte > 0x20)) contents.damaged();
    return undefined;
  }
  // Whoever attached it could have written any result into it (RFC 8601 §4.1).
  message.authentication = null;
  await inspectMessage(message, { ...visit, depth: visit.depth + 1 });
  if (message.gaps.length > 0) contents.gaps.add('part of the message in it could not be read');
  if (message.pastLimit) contents.carrier.pastLimit = true;
  return message;
}
