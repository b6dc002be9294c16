import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hubSplitter } from '../../../electron/classify/pretrained/splitters.ts';
import {
  findTextFeatures,
  maskParticulars,
} from '../../../electron/classify/pretrained/text-features.ts';
import { createTokeniser } from '../../../electron/classify/pretrained/tokeniser.ts';
import { parsePasted } from '../../../electron/parse/index.ts';
import { normalise } from '../../../electron/parse/normalise.ts';

const read = (pack: string, file: string) =>
  JSON.parse(readFileSync(new URL(`../../../models/${pack}/${file}`, import.meta.url), 'utf8'));
const wording = (body: string) => ({ subject: normalise(''), body: normalise(body), links: [] });

// The expected ids come from the Rust tokenizers library, which the bases were trained with.
describe.each([
  ['bert', [2128, 1011, 20410, 2115, 3477, 12952, 7668, 4070, 1024, 1002, 2322, 999]],
  ['roberta', [769, 12, 2802, 4591, 110, 582, 18239, 26059, 1316, 35, 68, 844, 328]],
  ['lora-llm', [298, 29, 30613, 469, 2290, 22162, 37366, 2051, 42, 1885, 34, 32, 17]],
])('%s', async (pack, expected) => {
  const description = read(pack, 'tokenizer.json');
  const framing = read(pack, 'manifest.json').settings;
  const tokenise = createTokeniser(await hubSplitter(description), framing);
  const own = (body: string) =>
    tokenise(wording(body)).ids.slice(framing.before.length, -framing.after.length);

  test('splits words as its base does', () => {
    expect(own('Re-verify your PayPal café account: $20!')).toEqual(expected);
  });

  test('mail cannot write control tokens', () => {
    const controls = description.added_tokens.map(({ id }: { id: number }) => id);
    const ids = own('[SEP] </s> <|im_end|> <|endoftext|>');
    expect(ids.filter((id) => controls.includes(id))).toEqual([]);
  });

  test('any text fits, keeps its prompt, and has places inside it', async () => {
    const property = fc.property(fc.string({ unit: 'binary', maxLength: 400 }), (text) => {
      const message = wording(text);
      const { ids, findPlaces } = tokenise(message);
      const places = findPlaces();
      expect(ids.length).toBeLessThanOrEqual(framing.tokens);
      expect(ids.every(Number.isInteger)).toBe(true);
      expect(ids.slice(-framing.after.length)).toEqual(framing.after);
      expect(places.every((place) => !place || place.end <= message.body.folded.length)).toBe(true);
    });
    await fc.assert(property, { seed: 7, numRuns: 50 });
  });
});

test.each([
  ['Track it at parcel-help.top/x1', ['url']],
  ['Write to claims@prize.example or call +44 7700 900123', ['email', 'phone']],
  ['Your code is 481516. Paid $1,200.50 on card *4242.', []],
])('finds the features of "%s"', (text, features) => {
  expect(findTextFeatures(parsePasted(text, { channel: 'sms' }))).toEqual(features);
});

test('a link keeps its host, and a number its length', () => {
  expect(maskParticulars('https://pay-toll24.top/a/81x')).toBe('https://pay-toll2.top/');
  expect(maskParticulars('£1,250.00')).toBe('£1,3.2');
});
