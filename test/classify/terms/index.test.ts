import { expect, test } from 'vitest';
import { findTerms } from '../../../electron/classify/terms/index.ts';

test('drops digits, single characters and stop words, and stems the rest', () => {
  const text = "we've suspended 2 of your accounts: a verification is needed!";
  const terms = findTerms(text);
  expect(terms.map(({ stem }) => stem)).toEqual(['suspend', 'account', 'verif', 'need']);
  expect(terms.map(({ start, end }) => text.slice(start, end))).toEqual([
    'suspended',
    'accounts',
    'verification',
    'needed',
  ]);
});

test('skips encoded data and stops at the limit', () => {
  expect(findTerms(`${'qz'.repeat(40)} pay invoice today`, 2).map(({ stem }) => stem)).toEqual([
    'pai',
    'invoic',
  ]);
});
