import type { LocationFlag } from '../../contracts/source.ts';
import type { Content, Place } from '../format.ts';
import { addressList, dateHeader, headerLines, isAddress, writeMail } from '../mime-writer.ts';

export interface TextMessage {
  /** Numbers, or the names that businesses send under. */
  from: string;
  to: string;
  /** Milliseconds since the epoch; NaN if unknown. */
  time: number;
  subject?: string;
  box: 'inbox' | 'sent' | 'draft';
  body: Buffer;
  attachments?: Buffer[];
}

/** Android's message types, which spreadsheets made from its database keep too. */
export function boxOfType(type: string): TextMessage['box'] {
  const code = Number(type);
  return code === 3 ? 'draft' : [2, 4, 5, 6].includes(code) ? 'sent' : 'inbox';
}

function party(text: string): string {
  return addressList([{ name: text, address: isAddress(text) ? text : '' }]);
}

export function writeTextMessage(text: TextMessage): Content & Omit<Place, 'pointer'> {
  const { from, to, time, subject = '', box, body, attachments = [] } = text;
  const headers = headerLines({
    From: party(from),
    To: party(to),
    Subject: subject,
    Date: dateHeader(time),
  });
  const flags: LocationFlag[] = box === 'inbox' ? [] : [box];
  return { bytes: writeMail({ headers, bodies: [body], attachments }), channel: 'sms', flags };
}
