import { UserError } from '../../contracts/errors.ts';
import type { Item } from '../format.ts';
import type { Input } from '../input.ts';
import { filePart, textPart } from '../mime-writer.ts';
import { descendants, readRecordAt, readRecords, type XmlElement } from '../xml.ts';
import { boxOfType, writeTextMessage, type TextMessage } from './text-message.ts';

const senderAddressType = '137';

/** The app writes `null` for whatever is absent. */
function value(element: XmlElement | undefined, name: string): string {
  const written = element?.attributes[name] ?? '';
  return written === 'null' ? '' : written;
}

function toText(record: XmlElement): TextMessage {
  const box = boxOfType(value(record, 'type') || value(record, 'msg_box'));
  const sender = descendants(record, 'addr').find(
    (addr) => value(addr, 'type') === senderAddressType,
  );
  const other = value(record, 'address');
  const texts = record.name === 'sms' ? [record.attributes.body ?? ''] : [];
  const attachments: Buffer[] = [];
  for (const part of descendants(record, 'part')) {
    const type = value(part, 'ct');
    const content = Buffer.from(value(part, 'data'), 'base64');
    if (type === 'text/plain') texts.push(value(part, 'text') || content.toString());
    else if (type !== 'application/smil') {
      attachments.push(filePart({ name: value(part, 'name') || value(part, 'cl'), type }, content));
    }
  }
  const date = Number(value(record, 'date') || NaN);
  return {
    from: box === 'inbox' ? value(sender, 'address') || other : '',
    to: box === 'inbox' ? '' : other,
    // Some phones date picture messages in seconds.
    time: date < 1e11 ? date * 1000 : date,
    subject: value(record, 'subject') || value(record, 'sub'),
    box,
    body: textPart('text/plain', texts.join('\n')),
    attachments,
  };
}

/** The XML of SMS Backup & Restore. */
export async function* readItems(input: Input): AsyncGenerator<Item> {
  let [found, declared] = [0, 0];
  for await (const { element, root, pointer } of readRecords(input)) {
    if (element.name !== 'sms' && element.name !== 'mms') continue;
    [found, declared] = [found + 1, Number(root.attributes.count)];
    yield { pointer, ...writeTextMessage(toText(element)) };
  }
  if (found < declared)
    throw new UserError(`Of its ${declared} messages, only ${found} were found.`);
}

export async function readAt(input: Input, pointer: string): Promise<Uint8Array | undefined> {
  const record = await readRecordAt(input, pointer);
  return record && writeTextMessage(toText(record)).bytes;
}
