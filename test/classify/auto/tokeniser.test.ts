import { readFileSync } from 'node:fs';
import { Unigram } from '@huggingface/tokenizers';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { maskWord } from '../../../electron/classify/auto/mask.ts';
import { createTokeniser } from '../../../electron/classify/auto/tokeniser.ts';
import { createUnigram, specialIds, wordMark } from '../../../electron/classify/auto/unigram.ts';
import { normalise } from '../../../electron/parse/normalise.ts';
import { readTemplates } from '../../../scripts/train/auto/written.ts';

const vocabulary = JSON.parse(readFileSync('models/auto-fast/vocabulary.json', 'utf8'));
const tokenise = createTokeniser(vocabulary);

function tokens(subject: string, body: string, limit = 192, attached?: string) {
  const attachments = attached ? [{ inspection: { text: normalise(attached) } }] : [];
  const { ids, findPlaces } = tokenise(
    { subject: normalise(subject), body: normalise(body), attachments } as never,
    limit,
  );
  return { ids, places: findPlaces() };
}

const spelled = (ids: number[]) => ids.map((id) => vocabulary.pieces[id]).join('');

test('words split as the reference unigram model splits them, in every language', () => {
  const vocab = vocabulary.pieces.map((piece: string, id: number) => [
    piece,
    vocabulary.scores[id],
  ]);
  const reference = new Unigram({ type: 'Unigram', vocab, unk_id: specialIds.unknown }, '</s>');
  const split = createUnigram(vocabulary);
  const words = new Set(
    readTemplates().flatMap(({ body }) => body.toLowerCase().split(' ').map(maskWord)),
  );
  const idOf = new Map<string, number>(vocab.map(([piece]: [string], id: number) => [piece, id]));
  expect(words.size).toBeGreaterThan(5000);
  for (const word of words) {
    const expected = reference([wordMark + word]).map(
      (piece) => idOf.get(piece) ?? specialIds.unknown,
    );
    expect(
      split(wordMark + word).map(({ id }) => id),
      word,
    ).toEqual(expected);
  }
});

describe('what identifies the sender, recipient or date is not read', () => {
  test.each([
    ['Open https://a.example/x?id=1 now', 'Open http://other.test/login now'],
    ['Dear ana@northwind.com,', 'Dear someone.else@example.org,'],
    ['On 12/05/2004 we took $1,250.00', 'On 3/1/2026 we took $9'],
    ['Welcome to paypal.com', 'Welcome to example.co.uk'],
    ['> > Hello ======== there', 'Hello there'],
    ['Key 9f8a7b6c5d4e3f2a1b0c here', 'Key here'],
  ])('%s', (one, other) => {
    expect(tokens('', one).ids).toEqual(tokens('', other).ids);
  });

  test('reply marks and list tags', () => {
    expect(tokens('Re: [dev-list] AW: Lunch', '').ids).toEqual(tokens('Lunch', '').ids);
    expect(spelled(tokens('[Action required] Pay', '').ids)).toContain('action');
  });
});

test("an attachment's text is read after a cover note, and not after a long body", () => {
  const short = tokens('Invoice', 'See attached.', 192, 'Call us to cancel');
  expect(spelled(short.ids)).toContain('cancel');
  expect(short.places.at(-1)?.passage).toMatchObject({ field: 'attachment', item: 0 });
  expect(
    spelled(tokens('Invoice', 'word '.repeat(120), 192, 'Call us to cancel').ids),
  ).not.toContain('cancel');
});

test('a long subject leaves room for the body', () => {
  expect(spelled(tokens('long '.repeat(500), 'password').ids)).toContain('password');
});

test('text without spaces has a place for each piece', () => {
  const body = '请在24小时内验证您的账户';
  const marked = tokens('', body).places.flatMap((place) =>
    place ? body.slice(place.start, place.end) : [],
  );
  expect(marked.length).toBeGreaterThan(3);
  expect(marked).toContain('验证');
});

test.each(['\n', '- ', '. ', 'x', '\u200b'])(
  'padding of %j before the lure does not hide it',
  (padding) => {
    expect(spelled(tokens('', `${padding.repeat(60_000)} password`).ids)).toContain('password');
  },
);

test('any text gives known ids, within the limit, at places inside the text', async () => {
  const text = fc.string({ unit: 'binary', maxLength: 400 });
  await fc.assert(
    fc.property(text, text, (subject, body) => {
      const { ids, places } = tokens(subject, body, 64);
      expect(ids.length).toBeLessThanOrEqual(64);
      expect(places).toHaveLength(ids.length);
      expect(ids.every((id) => id < vocabulary.pieces.length && id !== specialIds.padding)).toBe(
        true,
      );
      for (const place of places.filter((found) => found !== null)) {
        expect(place.start).toBeLessThan(place.end);
        expect(place.end).toBeLessThanOrEqual(place.passage.text.folded.length);
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});
