import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import type { Outcome } from '../../../electron/contracts/evaluation.ts';
import type { Verdict } from '../../../electron/contracts/judgement.ts';
import { curvesOf, figuresOf } from '../../../electron/report/evaluation/figures.ts';
import { wasDelivered } from '../../../electron/report/evaluation/headline.ts';
import { evaluateOutcomes } from '../../../electron/report/evaluation/index.ts';
import { areaInterval, proportionInterval } from '../../../electron/report/evaluation/intervals.ts';
import { evaluationPage } from '../../../electron/report/evaluation/page.ts';
import { evaluationText } from '../../../electron/report/evaluation/text.ts';

const said = (verdict: Verdict) => {
  const phishing = { phishing: 0.9, suspicious: 0.6 }[verdict as string] ?? 0.1;
  return { verdict, scores: { phishing, spam: 0, legitimate: 1 - phishing } };
};
const some = (count: number, label: Outcome['label'], verdict: Verdict, more = {}): Outcome[] =>
  Array.from({ length: count }, (_, index) => ({
    source: 'inbox',
    label,
    path: 'a.mbox',
    index,
    from: '',
    subject: '',
    reasons: [],
    channel: 'mail' as const,
    delivered: true,
    disguised: {},
    ...said(verdict),
    ...more,
  }));

const outcomes = [
  ...some(6, 'phishing', 'phishing', { disguised: { split: said('phishing') } }),
  ...some(2, 'fraud', 'suspicious', { disguised: { split: said('legitimate') } }),
  ...some(1, 'phishing', 'spam', { disguised: { split: said('phishing') } }),
  ...some(1, 'phishing', 'unreadable', { disguised: { split: said('unreadable') } }),
  ...some(17, 'legitimate', 'legitimate'),
  ...some(2, 'legitimate', 'spam'),
  ...some(1, 'legitimate', 'suspicious', { subject: '<img src=x>\x1b[2J' }),
  ...some(5, 'legitimate', 'legitimate', { source: 'list-a' }),
  ...some(5, 'legitimate', 'legitimate', { source: 'tpl-\x1b[2J', delivered: false }),
  ...some(3, 'prize', 'phishing'),
  ...some(1, 'spam', 'legitimate'),
];
const evaluation = evaluateOutcomes('auto', outcomes);

it('counts both warnings as catches and as false alarms, and leaves spam out', () => {
  expect(evaluation).toMatchObject({
    messages: 44,
    confusion: { caught: 8, missed: 2, falseAlarms: 1, passed: 29 },
    accuracy: 37 / 40,
    precision: 8 / 9,
    recall: 0.8,
    specificity: 29 / 30,
    f1: 16 / 19,
  });
  expect(evaluation.worstMisses).toHaveLength(2);
  expect(evaluation.disguises).toMatchObject([{ disguise: 'split', recall: 0.7 }]);
});

it('gives the headline sets that have mail', () => {
  const rows = evaluation.headline.map((row) => [row.id, row.count, row.total, row.target?.met]);
  expect(rows).toEqual([
    ['phishing-warned', 8, 10, false],
    ['genuine-warned', 1, 20, false],
    ['genuine-called-spam', 2, 20, true],
    ['lists-warned', 0, 5, true],
    ['templates-warned', 0, 5, true],
    ['spam-stopped', 3, 4, false],
    ['lost-split', 1, 10, false],
  ]);
});

it('gives no figure for a class that is absent', () => {
  expect(evaluation.sources.find(({ source }) => source === 'list-a')).toMatchObject({
    recall: null,
    rocAuc: null,
    specificity: 1,
  });
});

it('matches the Wilson intervals worked in Newcombe (1998)', () => {
  const rounded = (count: number, total: number) =>
    proportionInterval(count, total).map((end) => end.toFixed(4));
  expect(rounded(81, 263)).toEqual(['0.2553', '0.3662']);
  expect(rounded(0, 20)).toEqual(['0.0000', '0.1611']);
  expect(rounded(1, 29)).toEqual(['0.0061', '0.1718']);
});

it('doubts a perfect ROC area on few messages, and agrees with the plain margin on many', () => {
  // One message of each kind is a single trial.
  expect(areaInterval(1, 1, 1)[0]).toBeCloseTo(proportionInterval(1, 1)[0], 6);
  expect(areaInterval(1, 20, 20)).toEqual([expect.closeTo(0.91, 1), 1]);
  expect(areaInterval(0.5, 6000, 6000)[1]).toBeCloseTo(0.5 + 1.96 / Math.sqrt(6 * 6000), 4);
});

it('finds the ROC area to be the chance that phishing outscores good mail', async () => {
  const scores = fc.array(fc.integer({ min: 0, max: 6 }), { minLength: 1 });
  const property = fc.property(scores, scores, (bad, good) => {
    const wins = bad.flatMap((a) => good.map((b) => (Math.sign(a - b) + 1) / 2));
    const trials = [
      ...bad.map((score) => ({ positive: true, flagged: score > 3, score })),
      ...good.map((score) => ({ positive: false, flagged: score > 3, score })),
    ];
    const figures = figuresOf(trials);
    expect(figures.rocAuc).toBeCloseTo(wins.reduce((a, b) => a + b) / wins.length, 10);
    expect(figures.intervals.f1![0]).toBeLessThanOrEqual(figures.f1!);
    expect(figures.intervals.f1![1]).toBeGreaterThanOrEqual(figures.f1!);
    expect(curvesOf(trials).roc.at(-1)).toEqual([1, 1]);
  });
  await fc.assert(property, { seed: 1 });
});

it('looks for delivery headers only among the headers', () => {
  expect(wasDelivered(Buffer.from('Subject: a\r\nRECEIVED: by b\r\n\r\nHi'))).toBe(true);
  expect(wasDelivered(Buffer.from('X-Received: by b\n\nReceived: your parcel'))).toBe(false);
});

it('keeps mail text inert in the page and in the terminal', () => {
  const page = evaluationPage('corpus', [evaluation]);
  expect(page).toContain('&lt;img src=x&gt;\\u001b[2J');
  expect(page).not.toContain('<img');
  expect(evaluationText([evaluation])).toContain('tpl-\\u001b[2J');
});
