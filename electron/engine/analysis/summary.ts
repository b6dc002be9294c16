import { hash } from 'node:crypto';
import type { Summary } from '../../contracts/analysis.ts';
import type { Message } from '../../contracts/message.ts';

const openingLength = 4000;
const previewLength = 120;

/** The body first; then what attachments say, which is all there is to some lures. */
function openingOf({ body, attachments }: Message): string {
  let opening = body.folded;
  for (const { inspection } of attachments) {
    if (opening.length >= openingLength) break;
    const attached = inspection?.message;
    const text = attached ? openingOf(attached) : inspection?.text.folded;
    if (text) opening += `\n${text.slice(0, openingLength)}`;
  }
  return opening.slice(0, openingLength);
}

function previewOf({ body }: Message): string {
  return body.shown
    .slice(0, 10 * previewLength)
    .replace(/\s+/g, ' ')
    .trim()
    .slice(0, previewLength)
    .toWellFormed();
}

export function summarise(message: Message): Summary {
  const { channel, from, replyTo, recipients, date, messageId, references } = message;
  return {
    channel,
    from,
    replyTo,
    recipients,
    subject: message.subject.shown,
    ...(!message.subject.shown && { preview: previewOf(message) }),
    date,
    messageId,
    references,
    opening: openingOf(message),
    links: [...new Set(message.links.map((link) => link.target))],
    attachments: message.attachments.map(({ name, declaredType, content, inspection }) => ({
      name,
      type: inspection?.trueType ?? declaredType,
      size: content.length,
      sha256: hash('sha256', content),
    })),
  };
}
