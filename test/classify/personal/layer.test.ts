import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  PersonalLayer,
  profileOf,
  sketchOf,
  sketchSearch,
} from '../../../electron/classify/personal/index.ts';
import type { Label } from '../../../electron/contracts/analysis.ts';
import { summarise } from '../../../electron/engine/analysis/summary.ts';
import { analysed } from '../../support/analysis.ts';
import { parsed, type Mail } from '../../support/mail.ts';

const analysisOf = (mail: Mail) => ({ ...analysed(mail), summary: summarise(parsed(mail)) });
const taught = (...marks: [Label, Mail][]) =>
  new PersonalLayer(
    marks.map(([label, mail]) => ({ sha256: '', label, profile: profileOf(analysisOf(mail)) })),
  );

const text =
  'Your monthly statement for the quarry contract is ready. Review the balance, download the ledger and confirm the delivery schedule at https://portal.stonehaul.example/s';
const statement = {
  from: 'Stonehaul <billing@stonehaul.example>',
  subject: 'Monthly statement',
  text,
};
const copy = { ...statement, from: 'Stonehaul <billing@stone-haul.example>' };
const unrelated = {
  subject: 'Lunch',
  text: 'Shall we try the noodle place behind the station tomorrow, weather permitting?',
};

test('a correction moves similar mail, the nearer the more, and no other', () => {
  const layer = taught(['phishing', statement]);
  const [same, near] = [statement, copy].map((mail) => layer.opinion(analysisOf(mail))!);
  expect(same!.phishing).toBeGreaterThan(near!.phishing);
  expect(near!.phishing).toBeGreaterThan(4);
  expect(near!.spam).toBe(0);
  expect(layer.opinion(analysisOf(unrelated))).toBeUndefined();
});

test('a hundred copies say no more than one', () => {
  const many = taught(...Array.from({ length: 100 }, (): [Label, Mail] => ['spam', statement]));
  expect(many.opinion(analysisOf(copy))!.spam).toBeCloseTo(
    taught(['spam', statement]).opinion(analysisOf(copy))!.spam,
  );
});

test('"legitimate" helps the real sender, and no imitation or forgery', () => {
  const layer = taught(['legitimate', statement]);
  expect(layer.opinion(analysisOf(statement))!.phishing).toBeLessThan(-8);
  expect(layer.opinion(analysisOf(copy))).toBeUndefined();
  expect(
    layer.opinion(
      analysisOf({ ...statement, results: 'dmarc=fail header.from=stonehaul.example' }),
    ),
  ).toBeUndefined();
});

test('where the sender is unproven, "legitimate" does not reach mail with other links', () => {
  const unproven = { ...statement, results: 'none' };
  const layer = taught(['legitimate', unproven]);
  expect(layer.opinion(analysisOf(unproven))).toBeDefined();
  expect(
    layer.opinion(analysisOf({ ...unproven, text: text.replace('portal.stonehaul', 'elsewhere') })),
  ).toBeUndefined();
});

test('"legitimate" forgives no new alarm from a stolen account', () => {
  const stolen = analysisOf(statement);
  stolen.cues.push({
    id: 'attachment-executable',
    reason: '',
    field: 'attachment',
    start: 0,
    end: 0,
    text: '',
  });
  expect(taught(['legitimate', statement]).opinion(stolen)).toBeUndefined();
});

test('marking an imitation does not taint the brand that it copies', () => {
  const genuine = { ...statement, from: 'PayPal <service@paypal.com>' };
  const layer = taught(['phishing', { ...genuine, from: 'PayPal <service@paypa1.example>' }]);
  expect(layer.opinion(analysisOf(genuine))).toBeUndefined();
});

test('between two corrections, the nearer one wins', () => {
  const layer = taught(['legitimate', statement], ['phishing', copy]);
  expect(layer.opinion(analysisOf(statement))!.phishing).toBeLessThan(0);
  expect(layer.opinion(analysisOf(copy))!.phishing).toBeGreaterThan(0);
});

test('sketches find every message that a lesson can move', async () => {
  const words = fc.array(fc.constantFrom(...text.split(' '), ...unrelated.text.split(' ')), {
    maxLength: 40,
  });
  const analyses = fc
    .tuple(fc.constantFrom(statement.from, copy.from), words)
    .map(([from, chosen]) => analysisOf({ from, text: chosen.join(' ') }));
  await fc.assert(
    fc.property(analyses, fc.array(analyses, { maxLength: 8 }), (marked, others) => {
      const lessons = [{ sha256: '', label: 'spam' as const, profile: profileOf(marked) }];
      const layer = new PersonalLayer(lessons);
      const found = sketchSearch(lessons)(
        Buffer.concat(others.map((other) => sketchOf(profileOf(other)))),
      );
      const moved = others.flatMap((other, index) => (layer.opinion(other) ? [index] : []));
      expect(found).toEqual(expect.arrayContaining(moved));
    }),
    { seed: 1 },
  );
});
