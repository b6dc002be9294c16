import { expect, test } from 'vitest';
import { cueDefinitions, type CueId } from '../../electron/contracts/cues/index.ts';
import { inDoubt, judge } from '../../electron/judge/index.ts';
import { verdictFor } from '../../electron/judge/thresholds.ts';
import weights from '../../electron/judge/weights.json' with { type: 'json' };
import { analysed } from '../support/analysis.ts';

const alarming = { legitimate: 0.02, spam: 0.01, phishing: 0.97 };
const ordinary = { legitimate: 0.999, spam: 0.0005, phishing: 0.0005 };
const notice = (domain: string) => ({
  from: `PayPal <service@${domain}>`,
  html: `<a href="https://${domain}/in">Verify your account</a>`,
});
const lure = analysed(notice('evil.example'), alarming);

test('the same words are phishing from a stranger, and genuine from the brand', () => {
  expect(judge(lure)).toMatchObject({ verdict: 'phishing', kind: 'credential-theft' });
  const genuine = judge(analysed(notice('paypal.com'), alarming));
  expect(genuine).toMatchObject({ verdict: 'legitimate', kind: null });
  expect(genuine.reasons[0]!.id).toBe('sender-is-brand');
});

test('reasons are ranked by what they contributed', () => {
  const contributions = judge(lure).reasons.map(({ weight }) => weight);
  expect(contributions).toEqual(contributions.toSorted((a, b) => b - a));
});

test('fitting never turns a cue against its meaning', () => {
  for (const [id, weight] of Object.entries<number>(weights.cues)) {
    expect(weight * cueDefinitions[id as CueId].prior, id).toBeGreaterThanOrEqual(0);
  }
});

test('one weak cue raises no warning', () => {
  const plain = analysed({}, { legitimate: 0.9, spam: 0.05, phishing: 0.05 });
  for (const [id, { prior }] of Object.entries(cueDefinitions)) {
    if (prior > 1.5 || id === 'blocked-sender') continue;
    const cues = [{ ...lure.cues[0]!, id: id as CueId }];
    expect(judge({ ...plain, cues }).verdict, id).toBe('legitimate');
  }
});

test('a bare link has no wording to vouch for it', () => {
  expect(
    judge(analysed({ text: 'https://paypa1-login.example/verify' }, ordinary)).verdict,
  ).toMatch(/phishing|suspicious/);
});

test.each([
  [{ phishing: 0.48, spam: 0.35, legitimate: 0.17 }, 'suspicious'],
  [{ phishing: 0.35, spam: 0.48, legitimate: 0.17 }, 'spam'],
  [{ phishing: 0.3, spam: 0.05, legitimate: 0.65 }, 'legitimate'],
])('%o is %s', (scores, verdict) => {
  expect(verdictFor(scores, 'normal')).toBe(verdict);
});

test('padding past a limit is never legitimate', () => {
  const padded = judge(analysed({ text: 'https://debian.org '.repeat(5001) }, ordinary));
  expect([padded.verdict, padded.reasons[0]!.id]).toEqual(['suspicious', 'past-limits']);
});

test('a blocked sender is never legitimate', () => {
  const mailboxCues = [{ ...lure.cues[0]!, id: 'blocked-sender' as const }];
  expect(judge(analysed({}, ordinary), { mailboxCues }).verdict).toBe('spam');
});

test('a lure forwarded by a trusted colleague is flagged', () => {
  const report = { ...analysed({}, ordinary), attached: [{ attachment: 0, analysis: lure }] };
  const mailboxCues = [{ ...lure.cues[0]!, id: 'trusted-sender' as const }];
  const { verdict, reasons } = judge(report, { mailboxCues });
  expect([verdict, reasons[0]!.id]).toEqual(['phishing', 'attached-phishing']);
});

test('a published method’s scores are reported as they are', () => {
  const scores = { legitimate: 0.7, spam: 0, phishing: 0.3 };
  const judgement = judge({ ...analysed(notice('evil.example'), scores), weighed: false });
  expect(judgement.verdict).toBe('legitimate');
  expect(judgement.scores).toEqual({
    legitimate: expect.closeTo(0.7),
    spam: 0,
    phishing: expect.closeTo(0.3),
  });
});

test('only doubt calls for the transformer', () => {
  const unsure = analysed({}, { legitimate: 0.15, spam: 0.05, phishing: 0.8 });
  expect([analysed({}, ordinary), unsure, lure].map(inDoubt)).toEqual([false, true, false]);
});

test('an attached lure is flagged even where the spam around it has a higher risk', () => {
  const reading = (phishing: number, spam: number, legitimate: number) => ({
    ...analysed({}, { phishing, spam, legitimate }),
    weighed: false,
  });
  const inner = reading(0.36, 0.32, 0.32);
  const outer = { ...reading(0.45, 0.55, 0), attached: [{ attachment: 0, analysis: inner }] };
  expect(judge(outer).verdict).toBe('phishing');
});
