import { mapiDate, mapiNumber, mapiProperty as id } from '../../contracts/mapi.ts';
import type { Address } from '../../contracts/message.ts';
import { addressList, headerLines, isAddress } from '../mime-writer.ts';
import type { MapiMessage, Properties, TextReader } from './mapi-message.ts';

const [to, cc] = [1, 2];

/** The headers as delivered, without those that describe a MIME structure that is gone. */
function transportHeaders(block: string): string[] {
  const head = block
    .trimStart()
    .split(/\r?\n\r?\n/, 1)[0]!
    .trimEnd();
  return head
    .split(/\r?\n(?![ \t])/)
    .filter((line) =>
      /^(?!content-(?:type|transfer-encoding|disposition|length)|mime-version)[!-9;-~]+:/i.test(
        line,
      ),
    );
}

/** Properties fill in whatever the transport headers lack; sent mail has none at all. */
export function writeHeaders(message: MapiMessage, text: TextReader): string[] {
  const { properties } = message;
  const person = (owner: Properties, name: number, ...addresses: number[]): Address => ({
    name: text(owner, name),
    address: addresses.map((address) => text(owner, address)).find(isAddress) ?? '',
  });

  function from(): string {
    const author = person(properties, id.authorName, id.authorSmtpAddress, id.authorAddress);
    const sender = person(properties, id.senderName, id.senderSmtpAddress, id.senderAddress);
    const samePerson = !author.address && (!author.name || author.name === sender.name);
    return addressList([samePerson ? sender : author]);
  }

  function recipients(type: number): string {
    const chosen = message
      .recipients()
      .filter((row) => ((mapiNumber(row(id.recipientType)) ?? to) & 3) === type);
    return addressList(
      chosen.map((row) => person(row, id.displayName, id.smtpAddress, id.address)),
    );
  }

  const fallbacks: Record<string, () => string> = {
    From: from,
    To: () => recipients(to),
    Cc: () => recipients(cc),
    // A .pst marks the length of a prefix such as "Re: " with two characters of its own.
    Subject: () => text(properties, id.subject).replace(/^\x01./s, ''),
    Date: () => mapiDate(properties(id.submitTime)) || mapiDate(properties(id.deliveryTime)),
    'Message-ID': () => text(properties, id.messageId),
    'In-Reply-To': () => text(properties, id.inReplyTo),
    References: () => text(properties, id.references),
  };
  const delivered = transportHeaders(text(properties, id.transportHeaders));
  const present = new Set(delivered.map((line) => line.slice(0, line.indexOf(':')).toLowerCase()));
  const missing = Object.entries(fallbacks).filter(([name]) => !present.has(name.toLowerCase()));
  return [
    ...delivered,
    ...headerLines(Object.fromEntries(missing.map(([name, value]) => [name, value()]))),
  ];
}
