import { expect, test } from 'vitest';
import { findHighlights } from '../../electron/classify/highlights.ts';
import { normalise } from '../../electron/parse/normalise.ts';

function highlight(shown: string, weights: number[]) {
  const passage = { field: 'body' as const, text: normalise(shown) };
  const places = Array.from(passage.text.folded.matchAll(/\S+/g), ({ 0: word, index }) => ({
    passage,
    start: index,
    end: index + word.length,
  }));
  return findHighlights(places, weights).map(({ text }) => text);
}

test('neighbours join into a phrase, and the strongest comes first', () => {
  expect(highlight('Act now and Verify Your account', [3, 0, -1, 2, 1, 2])).toEqual([
    'Verify Your account',
    'Act',
  ]);
});

test('weak words, reassuring words and bare numbers are left unmarked', () => {
  expect(highlight('pay a 100 b c thanks', [4, 0, 9, 0.5, 0, -9])).toEqual(['pay']);
  expect(highlight('all is well', [-1, 0, -2])).toEqual([]);
});

test('a disguised word is marked as it is shown', () => {
  expect(highlight('your p\u200ba\u200bssword here', [0, 1, 0])).toEqual(['p\u200ba\u200bssword']);
});
