import type { Message } from '../../contracts/message.ts';
import { noText } from '../../contracts/text.ts';
import type { Passage, Place } from '../highlights.ts';
import { findTerms } from '../terms/index.ts';
import type { Tokens } from '../token-model.ts';

export type Wording = Pick<Message, 'subject' | 'body'> & { links: { target: string }[] };

export interface PlacedTerm extends Place {
  stem: string;
}

/** Id 0 pads, and is all that an empty message holds. The vocabulary's stems follow these two. */
const unknownId = 1;
export const firstStemId = 2;

const most = { subjectTerms: 20, bodyTerms: 160, links: 4, linkTerms: 10 };

/** The stems of a message's subject, body and links, in that order. */
export function readTerms({ subject, body, links }: Wording): PlacedTerm[] {
  const termsOf = (passage: Passage, limit: number): PlacedTerm[] =>
    findTerms(passage.text.folded, limit).map((term) => ({ ...term, passage }));
  return [
    ...termsOf({ field: 'subject', text: subject }, most.subjectTerms),
    ...termsOf({ field: 'body', text: body }, most.bodyTerms),
    ...links.slice(0, most.links).flatMap(({ target }, item) => {
      const folded = target.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
      const text = { ...noText, shown: target, folded };
      return termsOf({ field: 'link', item, text }, most.linkTerms);
    }),
  ];
}

export function createTokeniser(vocabulary: string[]): (message: Wording) => Tokens {
  const idOf = new Map(vocabulary.map((stem, index) => [stem, firstStemId + index]));
  return (message) => {
    const terms = readTerms(message);
    if (terms.length === 0) return { ids: [0], findPlaces: () => [null] };
    return { ids: terms.map(({ stem }) => idOf.get(stem) ?? unknownId), findPlaces: () => terms };
  };
}
