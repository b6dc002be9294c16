import { posix } from 'node:path';
import type { Content, Item } from '../format.ts';
import type { Input } from '../input.ts';
import {
  addressList,
  dateHeader,
  filePart,
  headerLines,
  textPart,
  writeMail,
} from '../mime-writer.ts';
import { descendants, readRecordAt, readRecords, type XmlElement } from '../xml.ts';

async function toContent(email: XmlElement, input: Input): Promise<Content> {
  const child = (name: string): XmlElement | undefined =>
    email.children.find((element) => element.name === `OPFMessage${name}`);
  const text = (name: string): string => child(name)?.text ?? '';
  const addresses = (name: string): string =>
    addressList(
      descendants(child(name), 'emailAddress').map(({ attributes }) => ({
        name: attributes.OPFContactEmailAddressName ?? '',
        address: attributes.OPFContactEmailAddressAddress ?? '',
      })),
    );
  const time = text('CopySentTime') || text('CopyReceivedTime');
  const headers = headerLines({
    From: addresses('CopyFromAddresses') || addresses('CopySenderAddress'),
    'Reply-To': addresses('CopyReplyToAddresses'),
    To: addresses('CopyToAddresses'),
    Cc: addresses('CopyCCAddresses'),
    Subject: text('CopySubject'),
    Date: dateHeader(Date.parse(time.replace(/(T[\d:.]+)$/, '$1Z'))),
    'Message-ID': text('CopyMessageID'),
    'In-Reply-To': text('CopyInReplyTo'),
    References: text('CopyReferences'),
  });

  const html = text('CopyHTMLBody') || (Number(text('GetHasHTML')) > 0 ? text('CopyBody') : '');
  const bodies = [html ? textPart('text/html', html) : textPart('text/plain', text('CopyBody'))];
  const attachments: Buffer[] = [];
  const gaps = new Set<string>();
  for (const { attributes } of descendants(child('CopyAttachmentList'), 'messageAttachment')) {
    const value = (name: string): string => attributes[`OPFAttachment${name}`] ?? '';
    const content = value('URL')
      ? await input.readNeighbour?.(value('URL')).catch(() => undefined)
      : undefined;
    if (!content) gaps.add('An attachment is missing from the Outlook archive, or damaged.');
    const file = { name: value('Name'), type: value('ContentType'), contentId: value('ContentID') };
    attachments.push(filePart(file, content ?? Buffer.alloc(0)));
  }
  return { bytes: writeMail({ headers, bodies, attachments }), gaps: [...gaps] };
}

/** One of the XML files in an Outlook for Mac archive, which is a zip. */
export async function* readItems(input: Input): AsyncGenerator<Item> {
  const folder = posix
    .dirname(input.name)
    .replace(/^(?:Accounts|Local)\/|com\.microsoft\.__Messages\//g, '');
  for await (const { element, pointer } of readRecords(input)) {
    if (element.name === 'email') yield { pointer, folder, ...(await toContent(element, input)) };
  }
}

export async function readAt(input: Input, pointer: string): Promise<Uint8Array | undefined> {
  const email = await readRecordAt(input, pointer);
  return email && (await toContent(email, input)).bytes;
}
