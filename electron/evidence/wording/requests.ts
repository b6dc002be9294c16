import type { Cue, Field } from '../../contracts/cue.ts';
import type { CueId } from '../../contracts/cues/index.ts';
import type { Message } from '../../contracts/message.ts';
import type { Span, Text } from '../../contracts/text.ts';
import type { Phrases } from '../knowledge/phrases.ts';
import { cue, inFolded, shorten, type Scene } from '../scene.ts';
import { indexConcepts, type Concept } from './concepts.ts';

interface Request {
  id: CueId;
  /** How the reason starts. */
  says: string;
  concept: Concept;
  /** Another idea that must lie within this many characters. */
  near?: [Concept, number];
  /** An idea that must occur somewhere in the same text. */
  alongside?: Concept;
  /** An idea that shows the request is being reported, not made. */
  unless?: Concept;
  /** Only with a telephone number close by. */
  phone?: true;
}

const requests: Request[] = [
  {
    id: 'asks-credentials',
    says: 'It asks you to confirm sign-in or payment details',
    concept: 'verify',
    near: ['credentials', 25],
  },
  {
    id: 'threatens-loss',
    says: 'It threatens that you will lose something',
    concept: 'loss',
    near: ['account', 50],
  },
  { id: 'urgency', says: 'It presses you to act at once', concept: 'urgency' },
  { id: 'generic-greeting', says: 'It does not know your name', concept: 'greeting' },
  {
    id: 'asks-parcel-fee',
    says: 'It wants a fee or details for a delivery or toll',
    concept: 'fee',
    near: ['parcel', 100],
  },
  {
    id: 'asks-bank-change',
    says: 'It speaks of changed bank details',
    concept: 'bankDetails',
    near: ['change', 25],
    unless: 'hearsay',
  },
  {
    id: 'asks-gift-cards',
    says: 'It asks you to get gift cards',
    concept: 'giftCard',
    near: ['errand', 120],
    unless: 'hearsay',
  },
  {
    id: 'asks-discretion',
    says: 'It wants something done quietly',
    concept: 'discretion',
    alongside: 'transfer',
  },
  {
    id: 'asks-callback',
    says: 'It tells you to phone about a charge',
    concept: 'call',
    near: ['dispute', 160],
    alongside: 'charge',
    phone: true,
  },
  {
    id: 'promises-fortune',
    says: 'It promises a fortune from a stranger',
    concept: 'windfall',
    near: ['fortune', 400],
  },
  {
    id: 'blackmails',
    says: 'It makes threats and wants cryptocurrency',
    concept: 'blackmail',
    alongside: 'coin',
  },
  { id: 'asks-wallet', says: 'It wants access to a cryptocurrency wallet', concept: 'seed' },
  {
    id: 'promises-tokens',
    says: 'It offers free cryptocurrency',
    concept: 'claim',
    near: ['tokens', 40],
  },
  { id: 'promises-prize', says: 'It announces a prize', concept: 'prize' },
];

const phoneNumber = /(?:\d[\s().–-]{0,3}){9,13}\d/;
/** Lures come to the point; the end of a very long text is read too, in case it is padded. */
const readLength = 12_000;
let concepts: Phrases<Concept> | undefined;

/** What the message asks of its reader, wherever it says so. */
export function* requestCues({ message }: Scene): Iterable<Cue> {
  concepts ??= indexConcepts();
  const open = new Set(requests);
  for (const [field, text, item] of texts(message)) {
    const found = findConcepts(concepts, text.folded);
    for (const request of open) {
      const span = locate(request, found, text.folded);
      if (!span) continue;
      open.delete(request);
      const place = inFolded(field, text, span, item);
      yield cue(request.id, `${request.says}: “${shorten(place.text)}”.`, place);
    }
  }
}

function* texts({ subject, body, attachments }: Message): Iterable<[Field, Text, number?]> {
  yield ['subject', subject];
  yield ['body', body];
  for (const [item, { inspection }] of attachments.entries()) {
    if (inspection?.text.folded) yield ['attachment', inspection.text, item];
  }
}

function findConcepts(index: Phrases<Concept>, folded: string): Map<Concept, Span[]> {
  const found = new Map<Concept, Span[]>();
  const padded = folded.length > readLength * 2;
  for (const offset of padded ? [0, folded.length - readLength] : [0]) {
    for (const { value, start, end } of index.find(
      padded ? folded.slice(offset, offset + readLength) : folded,
    )) {
      const spans = found.get(value) ?? [];
      if (spans.length < 50) spans.push({ start: offset + start, end: offset + end });
      found.set(value, spans);
    }
  }
  return found;
}

function locate(
  { concept, near, alongside, unless, phone }: Request,
  found: Map<Concept, Span[]>,
  folded: string,
): Span | undefined {
  if ((alongside && !found.has(alongside)) || (unless && found.has(unless))) return undefined;
  for (const span of found.get(concept) ?? []) {
    const partner = near && found.get(near[0])?.find((other) => gap(span, other) <= near[1]);
    if (near && !partner) continue;
    if (phone) {
      const number = phoneNumber.exec(folded.slice(span.end, span.end + 90));
      if (number) return { start: span.start, end: span.end + number.index + number[0].length };
    } else if (partner && gap(span, partner) <= 60) {
      return { start: Math.min(span.start, partner.start), end: Math.max(span.end, partner.end) };
    } else {
      return span;
    }
  }
  return undefined;
}

function gap(a: Span, b: Span): number {
  return Math.max(a.start - b.end, b.start - a.end);
}
