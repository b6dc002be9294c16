import { formatAddress, headerValue, type Message } from '../../contracts/message.ts';
import { readSender } from '../addresses.ts';
import { Body } from '../body.ts';
import { readDate } from '../hops.ts';
import { readHtml } from '../html/index.ts';
import { normalise } from '../normalise.ts';
import type { Contents, File } from './contents.ts';
import { readTnef, type Tnef } from './tnef/index.ts';
import { asBuffer } from './true-type.ts';

/** A message attached inside a winmail.dat has no headers but those packed with it. */
function adoptHeaders(message: Message, { headers }: Tnef): void {
  if (!message.sender.shown) {
    message.from = readSender(headerValue(headers, 'from'));
    message.sender = normalise(formatAddress(message.from));
  }
  if (!message.subject.shown) message.subject = normalise(headerValue(headers, 'subject'));
  message.date ??= readDate(headerValue(headers, 'date'));
}

function adoptBody(message: Message, body: Body): void {
  message.body = normalise(body.text);
  message.hiddenText = body.hiddenText;
  message.imageCount = body.imageCount;
  message.links = message.links.concat(body.links);
  message.gaps.push(...body.gaps);
  if (body.layout) message.layout = body.layout;
}

/** Outlook's winmail.dat: its files become attachments, and its body stands in for a missing one. */
export function readWinmail({ content }: File, contents: Contents): void {
  const { carrier } = contents;
  const tnef = readTnef(asBuffer(content));
  if (tnef.gaps.length > 0) contents.damaged();
  contents.released.push(...tnef.attachments);
  adoptHeaders(carrier, tnef);
  if (!tnef.body) return;
  const body = new Body(carrier.layout !== undefined);
  if (tnef.body.html) readHtml(tnef.body.text, body);
  else body.addPlain(tnef.body.text);
  if (carrier.body.shown || carrier.links.length > 0) contents.addBody(body);
  else adoptBody(carrier, body);
}
