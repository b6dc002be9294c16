import { mapiNumber, mapiProperty, mapiText, type MapiValue } from '../../contracts/mapi.ts';

/** Values are read when asked for, and any of them may throw in a damaged file. */
export type Properties = (id: number) => MapiValue | undefined;

/** A message as .msg and .pst files both hold it. */
export interface MapiMessage {
  properties: Properties;
  recipients(): Properties[];
  attachments(): (() => MapiAttachment)[];
}

export interface MapiAttachment {
  properties: Properties;
  message?: MapiMessage;
}

/** The first of these properties that has any text. */
export type TextReader = (properties: Properties, ...ids: number[]) => string;

// By language, for files that name no code page of their own.
// prettier-ignore
const localeCodePages: Record<number, number> = {
  0x01: 1256, 0x02: 1251, 0x04: 936, 0x05: 1250, 0x08: 1253, 0x0d: 1255, 0x0e: 1250, 0x11: 932,
  0x12: 949, 0x15: 1250, 0x19: 1251, 0x1e: 874, 0x1f: 1254, 0x22: 1251, 0x2a: 1258, 0x404: 950,
};
// What Windows stores text in, where mail travels in something else.
// prettier-ignore
const storedCodePages: Record<number, number> = {
  20866: 1251, 21866: 1251, 28592: 1250, 28595: 1251, 28597: 1253,
  50220: 932, 50221: 932, 50222: 932, 51932: 932,
};

export function textReader({ properties }: MapiMessage): TextReader {
  const locale = mapiNumber(properties(mapiProperty.messageLocale)) ?? 0;
  const internet = mapiNumber(properties(mapiProperty.internetCodePage)) ?? 1252;
  const codePage =
    mapiNumber(properties(mapiProperty.messageCodePage)) ||
    (localeCodePages[locale] ??
      localeCodePages[locale & 0x3ff] ??
      storedCodePages[internet] ??
      internet);
  return (owner, ...ids) =>
    ids
      .values()
      .map((id) => mapiText(owner(id), codePage))
      .find((text) => text) ?? '';
}
