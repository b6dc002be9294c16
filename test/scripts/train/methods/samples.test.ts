import { expect, test } from 'vitest';
import { seededRandom } from '../../../../electron/report/disguise/random.ts';
import {
  balanced,
  between,
  distinct,
  textSample,
} from '../../../../scripts/train/methods/samples.ts';
import { writtenTexts } from '../../../../scripts/train/methods/written-texts.ts';

test('copies that differ in numbers, case and spacing count once', () => {
  const texts = ['Call 0800 111 to claim £500', 'CALL 0900222  to claim £9!', 'Call me tonight'];
  const kept = distinct(texts.map((text) => textSample(text, 'phishing', 'test')));
  expect(kept.map(({ message }) => message.body.shown.trim()).sort()).toEqual([texts[0], texts[2]]);
});

test('a split depends on no order, and can be balanced', async () => {
  const samples = await writtenTexts(1, seededRandom(1));
  const held = between(distinct(samples), 0.8, 1);
  expect(held).toEqual(between(distinct(samples.toReversed()), 0.8, 1));
  const counts = Object.values(Object.groupBy(balanced(samples, 30), ({ label }) => label));
  expect(counts.map(({ length }) => length)).toEqual([10, 10, 10]);
});

test('written texts are seeded, and leave no slot or choice unfilled', async () => {
  const write = async () =>
    (await writtenTexts(3, seededRandom(1))).map(({ message }) => message.body.shown);
  const texts = await write();
  expect(texts).toEqual(await write());
  expect(texts.filter((text) => /[[\]{}|^]/.test(text))).toEqual([]);
});
