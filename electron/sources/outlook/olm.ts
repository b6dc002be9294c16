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
import { descendants, readRecords, unescapeXml, type XmlElement } from '../xml.ts';

async function toContent(email: XmlElement, input: Input): Promise<Content> {
  const child = (name: string): XmlElement | undefined =>
    email.children.find((element) => element.name === `OPFMessage${name}`);
  const text = (name: string): string => unescapeXml(child(name)?.text);
  const addresses = (name: string): string =>
    addressList(
      descendants(child(name), 'emailAddress').map(({ attributes }) => ({
        name: unescapeXml(attributes.OPFContactEmailAddressName),
        address: unescapeXml(attributes.OPFContactEmailAddressAddress),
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
    const value = (name: string): string => unescapeXml(attributes[`OPFAttachment${name}`]);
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
  let position = 0;
  for await (const [record] of readRecords(input)) {
    if (record.name === 'email')
      yield { pointer: String(position++), folder, ...(await toContent(record, input)) };
  }
}
