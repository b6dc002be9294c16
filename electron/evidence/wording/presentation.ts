import type { Cue } from '../../contracts/cue.ts';
import type { Message } from '../../contracts/message.ts';
import type { Disguise } from '../../contracts/text.ts';
import {
  cue,
  inFolded,
  inHeaders,
  inShown,
  isLinkedPicture,
  shorten,
  type Scene,
} from '../scene.ts';
import { isForward } from '../sender/forwarded.ts';

const disguiseMeans: Record<Disguise['kind'], string> = {
  'look-alike': 'is written with look-alike letters',
  invisible: 'has invisible characters inside it',
  split: 'is spelled out letter by letter',
};

const replyPrefix = /^(?:re|aw|antw|res|ref|sv|回复|答复)\s?[:：]/;
/** Newsletters hide a line or two of preview text. */
const longestPreview = 400;
/** Hundreds of these follow it, and a class of all letters is slow to pass over them. */
const previewPadding = /[\u034f\s\xad\u200b-\u200f\u2060\u2800]{2,}/g;
const fewestLetters = 15;

/** Ways of writing that are meant for filters rather than for the reader. */
export function* concealmentCues({ message }: Scene): Iterable<Cue> {
  for (const field of ['sender', 'subject', 'body'] as const) {
    const { shown, disguises } = message[field];
    // In a body, a stray one comes from pasted text or a spaced-out heading.
    const telling = disguises.filter(({ kind }) => field !== 'body' || kind !== 'split');
    if (telling.length < (field === 'body' ? 3 : 1)) continue;
    const place = inShown(field, shown, telling[0]!);
    yield cue(
      'disguised-words',
      `“${shorten(place.text)}” ${disguiseMeans[telling[0]!.kind]}, to slip past filters.`,
      place,
    );
    break;
  }

  const hidden = hiddenWords(message);
  if (
    hidden.length > longestPreview &&
    mostlyUnrelated(hidden.toLowerCase(), message.body.folded)
  ) {
    const place = { field: 'body', start: 0, end: 0, text: shorten(hidden) } as const;
    yield cue(
      'hidden-text',
      `It holds ${hidden.length} characters of text that you cannot see, starting “${hidden.slice(0, 40).toWellFormed()}”.`,
      place,
    );
  }
  if (message.pastLimit) {
    yield cue(
      'past-limits',
      `It is built larger or deeper than real mail is. ${message.gaps[0]}`,
      inHeaders(''),
    );
  }
}

/** Empty where there are too few to matter. */
function hiddenWords({ hiddenText }: Message): string {
  const unpadded = hiddenText.replace(previewPadding, ' ');
  if (unpadded.length <= longestPreview) return '';
  return unpadded.replace(/(?: [^\p{L}\d]|[^\p{L}\d ])[^\p{L}\d]*/gu, ' ').trim();
}

/** A layout for phones repeats the visible words; filler does not. */
function mostlyUnrelated(hidden: string, visible: string): boolean {
  const words = hidden
    .slice(0, 5000)
    .split(' ')
    .filter((word) => word.length > 4)
    .slice(0, 40);
  const opening = visible.slice(0, 20_000);
  return words.filter((word) => opening.includes(word)).length * 2 < words.length;
}

/** The shape of the message: a reply, a form letter, a bare picture. */
export function* shapeCues({ message, identity }: Scene): Iterable<Cue> {
  const { subject, body, references, recipients, headers } = message;
  const prefix = replyPrefix.exec(subject.folded);
  const quote =
    /^>.{10,80}|^(?:from|von|de|van|da) ?: .{5,80}\n(?:sent|date|gesendet|envoyé|enviado|verzonden|inviato)/m.exec(
      body.folded.slice(0, 20_000),
    );
  if (references.length > 0 && quote && !isForward(message)) {
    const place = inFolded('body', body, {
      start: quote.index,
      end: quote.index + quote[0].length,
    });
    yield cue('continues-conversation', 'It answers an earlier message, and quotes it.', place);
  } else if (
    prefix &&
    references.length === 0 &&
    !quote &&
    !identity.viaList &&
    headers.some(({ name }) => name === 'received')
  ) {
    const place = inFolded('subject', subject, { start: 0, end: prefix[0].length });
    yield cue(
      'fake-reply',
      `The subject starts “${place.text}”, but it answers no earlier message.`,
      place,
    );
  }

  const address = recipients[0]?.address;
  if (address && !identity.viaList) {
    const inSubject = subject.folded.indexOf(address);
    const inBody = body.folded.slice(0, 300).indexOf(address);
    const greeted =
      inBody > 0 &&
      /(?:dear|hello|hi|hallo|bonjour|hola|olá|ola|prezado|beste|ciao),? ?$/.test(
        body.folded.slice(0, inBody),
      );
    if (inSubject >= 0 || greeted) {
      const [field, start] =
        inSubject >= 0 ? (['subject', inSubject] as const) : (['body', inBody] as const);
      const place = inFolded(field, message[field], { start, end: start + address.length });
      yield cue(
        'address-as-name',
        `It calls you ${address}, as it has only your address to go by.`,
        place,
      );
    }
  }

  if (hasFewWords(message)) {
    yield cue('few-words', 'It has too few words to be judged by its wording.', inHeaders(''));
  }
  if (isLinkedPicture(message)) {
    const place = inShown('body', body.shown, { start: 0, end: 0 });
    yield cue(
      'picture-only',
      'It is little more than a linked picture, which filters cannot read.',
      place,
    );
  }
}

/** Enough letters, at a glance: most bodies have five plain words in a row. */
const plainWords = /(?: [a-z]{3,20}){5} /;

/** Counts bytes, so that a Chinese character is worth three letters; web addresses are not words. */
function hasFewWords({ body, attachments }: Message): boolean {
  if (body.folded.length > 2000 || plainWords.test(body.folded)) return false;
  const attached = attachments.map(({ inspection }) => inspection?.text.folded.slice(0, 200) ?? '');
  const letters = [body.folded, ...attached]
    .join(' ')
    .replace(/(?:https?:|www\.)[!-~]+|\P{L}/gu, '');
  return Buffer.byteLength(letters) < fewestLetters;
}
