/** The properties of Outlook's message model (MS-OXPROPS), as .msg, .pst and winmail.dat hold them. */
export const mapiProperty = {
  messageClass: 0x001a,
  subject: 0x0037,
  submitTime: 0x0039,
  authorName: 0x0042,
  replyRecipients: 0x004f,
  authorAddress: 0x0065,
  transportHeaders: 0x007d,
  recipientType: 0x0c15,
  senderName: 0x0c1a,
  senderAddress: 0x0c1f,
  displayTo: 0x0e04,
  deliveryTime: 0x0e06,
  messageFlags: 0x0e07,
  body: 0x1000,
  compressedRtf: 0x1009,
  html: 0x1013,
  messageId: 0x1035,
  references: 0x1039,
  inReplyTo: 0x1042,
  displayName: 0x3001,
  address: 0x3003,
  contentCount: 0x3602,
  attachmentData: 0x3701,
  shortFileName: 0x3704,
  attachmentMethod: 0x3705,
  fileName: 0x3707,
  mediaType: 0x370e,
  contentId: 0x3712,
  smtpAddress: 0x39fe,
  internetCodePage: 0x3fde,
  messageLocale: 0x3ff1,
  messageCodePage: 0x3ffd,
  senderSmtpAddress: 0x5d01,
  authorSmtpAddress: 0x5d02,
} as const;

export const mapiType = { object: 0x0d, ansi: 0x1e, unicode: 0x1f, binary: 0x102 } as const;

/** A value as it is stored, little-endian. */
export interface MapiValue {
  type: number;
  bytes: Uint8Array;
}

const charsets: Record<number, string> = {
  866: 'ibm866',
  874: 'windows-874',
  932: 'shift_jis',
  936: 'gbk',
  949: 'euc-kr',
  950: 'big5',
  1200: 'utf-16le',
  10000: 'macintosh',
  20866: 'koi8-r',
  21866: 'koi8-u',
  28603: 'iso-8859-13',
  28605: 'iso-8859-15',
  50220: 'iso-2022-jp',
  50221: 'iso-2022-jp',
  50222: 'iso-2022-jp',
  51932: 'euc-jp',
  51949: 'euc-kr',
  54936: 'gb18030',
  65001: 'utf-8',
};

/** The name that `TextDecoder` and MIME give a Windows code page. */
export function charsetOfCodePage(codePage: number): string {
  if (codePage >= 1250 && codePage <= 1258) return `windows-${codePage}`;
  if (codePage >= 28591 && codePage <= 28599) return `iso-8859-${codePage - 28590}`;
  return charsets[codePage] ?? 'windows-1252';
}

export function mapiText(value: MapiValue | undefined, codePage: number): string {
  if (!value) return '';
  const charset = value.type === mapiType.unicode ? 'utf-16le' : charsetOfCodePage(codePage);
  // Not cut at the first NUL, which would hide whatever follows it.
  return new TextDecoder(charset).decode(value.bytes).replaceAll('\0', '');
}

export function mapiNumber(value: MapiValue | undefined): number | undefined {
  return value && value.bytes.length >= 4 ? Buffer.from(value.bytes).readUInt32LE() : undefined;
}

/** As a Date header has it; empty if there is none. */
export function mapiDate(value: MapiValue | undefined): string {
  if (value?.bytes.length !== 8) return '';
  const since1601 = Number(Buffer.from(value.bytes).readBigUInt64LE() / 10_000n);
  return since1601 > 0 ? new Date(since1601 - 11_644_473_600_000).toUTCString() : '';
}
