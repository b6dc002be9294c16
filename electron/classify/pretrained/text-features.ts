import type { Message } from '../../contracts/message.ts';

export const textFeatures = ['url', 'email', 'phone'] as const;
export type TextFeature = (typeof textFeatures)[number];

const link = /https?:\/\/|www\.|[a-z\d]\.[a-z]{2,10}\/\w/;
const emailAddress = /[\w+-]@[\w-]{1,63}\.[a-z]{2}/;
const phoneNumber = /(?<![\w*#/])\d(?:[ ()-]{0,2}\d){6,14}(?!\d)/;

/** Which of a link, an e-mail address and a phone number a text message holds. */
export function findTextFeatures({ body, links }: Pick<Message, 'body' | 'links'>): TextFeature[] {
  const holds: Record<TextFeature, boolean> = {
    url: links.some(({ host }) => host) || link.test(body.folded),
    email: emailAddress.test(body.folded),
    phone: phoneNumber.test(body.folded),
  };
  return textFeatures.filter((feature) => holds[feature]);
}

/** Drops what differs in every copy of a text: a link keeps its host, and a number its length. */
export function maskParticulars(word: string): string {
  return word
    .replace(/(\.[a-z]{2,}\/).+/, '$1')
    .replace(/\p{Nd}+/gu, ({ length }) => String(Math.min(length, 9)));
}
