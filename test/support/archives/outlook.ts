import { burn, type Entry } from '@kenjiuno/msgreader/lib/Burner.js';
import { mapiProperty, mapiType } from '../../../electron/contracts/mapi.ts';
import { fields } from './containers.ts';

/** Strings become Unicode, `{ ansi }` legacy text, and buffers binary values. */
export type Value = string | number | Date | Buffer | { ansi: Buffer };
export type Values = Partial<Record<keyof typeof mapiProperty, Value>>;

export interface OutlookItem {
  values: Values;
  recipients?: Values[];
  attachments?: { values: Values; message?: OutlookItem }[];
}

export interface Encoded {
  id: number;
  type: number;
  bytes: Buffer;
}

export function encode(values: Values): Encoded[] {
  return Object.entries(values).map(([name, value]) => {
    const id = mapiProperty[name as keyof Values];
    if (typeof value === 'string')
      return { id, type: mapiType.unicode, bytes: Buffer.from(value, 'utf16le') };
    if (typeof value === 'number') return { id, type: 3, bytes: fields([4, value]) };
    if (value instanceof Date)
      return {
        id,
        type: 0x40,
        bytes: fields([8, (value.getTime() + 11_644_473_600_000) * 10_000]),
      };
    return 'ansi' in value
      ? { id, type: mapiType.ansi, bytes: value.ansi }
      : { id, type: mapiType.binary, bytes: value };
  });
}

const isFixed = ({ type }: Encoded): boolean => type === 3 || type === 0x40;
const hex = (value: number): string => value.toString(16).toUpperCase().padStart(8, '0');

export function msg(top: OutlookItem): Buffer {
  const entries: Entry[] = [{ name: 'Root Entry', type: 5, children: [], length: 0 }];
  const add = (parent: number, name: string, bytes?: Buffer): number => {
    entries[parent]!.children!.push(entries.length);
    const content = bytes
      ? { type: 2, length: bytes.length, binaryProvider: () => new Uint8Array(bytes) }
      : { type: 1, length: 0, children: [] };
    return entries.push({ name, ...content }) - 1;
  };
  function addValues(parent: number, values: Values, headerBytes: number): number {
    const list: Buffer[] = [Buffer.alloc(headerBytes)];
    for (const value of encode(values)) {
      const tag = value.id * 0x10000 + value.type;
      if (isFixed(value)) list.push(fields([4, tag], [4, 0]), Buffer.concat([value.bytes], 8));
      else add(parent, `__substg1.0_${hex(tag)}`, value.bytes);
    }
    add(parent, '__properties_version1.0', Buffer.concat(list));
    return parent;
  }
  function addItem(parent: number, item: OutlookItem, headerBytes: number): void {
    addValues(parent, item.values, headerBytes);
    item.recipients?.forEach((values, at) =>
      addValues(add(parent, `__recip_version1.0_#${hex(at)}`), values, 8),
    );
    item.attachments?.forEach(({ values, message }, at) => {
      const folder = addValues(add(parent, `__attach_version1.0_#${hex(at)}`), values, 8);
      if (message) addItem(add(folder, '__substg1.0_3701000D'), message, 24);
    });
  }
  addItem(0, top, 32);
  return Buffer.from(burn(entries));
}

export function tnef({ values, attachments = [] }: OutlookItem): Buffer {
  const attribute = (level: number, tag: number, data: Buffer): Buffer =>
    Buffer.concat([fields([1, level], [4, tag], [4, data.length]), data, Buffer.alloc(2)]);
  const list = (properties: Encoded[]): Buffer =>
    Buffer.concat([
      fields([4, properties.length]),
      ...properties.flatMap((value) => [
        fields([2, value.type], [2, value.id]),
        isFixed(value) ? Buffer.alloc(0) : fields([4, 1], [4, value.bytes.length]),
        value.bytes,
        Buffer.alloc(-value.bytes.length & 3),
      ]),
    ]);
  const object = (message: OutlookItem): Encoded => ({
    id: mapiProperty.attachmentData,
    type: mapiType.object,
    bytes: Buffer.concat([Buffer.alloc(16), tnef(message)]),
  });
  return Buffer.concat([
    Buffer.from('789f3e220100', 'hex'),
    attribute(1, 0x69003, list(encode(values))),
    ...attachments.flatMap((file) => [
      attribute(2, 0x69002, Buffer.alloc(14)),
      attribute(
        2,
        0x69005,
        list([...encode(file.values), ...(file.message ? [object(file.message)] : [])]),
      ),
    ]),
  ]);
}

/** In the compressed form's "uncompressed" variant. */
export function storedRtf(rtf: string): Buffer {
  return Buffer.concat([
    fields([4, rtf.length + 12], [4, rtf.length]),
    Buffer.from(`MELA\0\0\0\0${rtf}`, 'latin1'),
  ]);
}

export function olmRecord(subject: string, html: string, attachmentPath = ''): string {
  const escape = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  const attachment = `<messageAttachment OPFAttachmentName="menu.txt" OPFAttachmentContentType="text/plain" OPFAttachmentURL="${attachmentPath}"></messageAttachment>`;
  return `<?xml version="1.0" encoding="UTF-8"?><emails elementCount="1"><email>
    <OPFMessageCopyFromAddresses><emailAddress OPFContactEmailAddressAddress="ann@quarrylane.example" OPFContactEmailAddressName="Lee, Ann"/></OPFMessageCopyFromAddresses>
    <OPFMessageCopySubject>${escape(subject)}</OPFMessageCopySubject>
    <OPFMessageCopySentTime>2026-12-01T10:00:00</OPFMessageCopySentTime>
    <OPFMessageCopyHTMLBody>${escape(html)}</OPFMessageCopyHTMLBody>
    <OPFMessageCopyAttachmentList>${attachmentPath && attachment}</OPFMessageCopyAttachmentList>
  </email></emails>`;
}
