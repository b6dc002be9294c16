import { afterAll, describe, expect, test } from 'vitest';
import { isWarning } from '../../electron/contracts/judgement.ts';
import { Analyser } from '../../electron/engine/analyser.ts';
import { compose, type Draft } from '../../scripts/sample/compose.ts';
import { genuine } from '../../scripts/sample/genuine.ts';
import { phishing } from '../../scripts/sample/phishing.ts';
import { spam } from '../../scripts/sample/spam.ts';
import { openEngine } from '../../electron/engine/index.ts';
import { pairs } from '../support/lures.ts';

const analyser = new Analyser({ workers: 1, hardware: 'cpu' });
afterAll(() => analyser.close());

async function judged(draft: Draft) {
  const { judgement } = await analyser.one({
    bytes: new TextEncoder().encode(compose(draft)),
    channel: 'mail',
  });
  const why = judgement.reasons.map(({ id, weight }) => `${id} ${weight.toFixed(1)}`).join(', ');
  return { verdict: judgement.verdict, why: `${judgement.scores.phishing.toFixed(2)}: ${why}` };
}

describe.each(pairs)('with the shipped models and no history, $name', ({ lure, twin }) => {
  test('is warned of', async () => {
    const { verdict, why } = await judged(lure);
    expect(isWarning(verdict), why).toBe(true);
  });

  test('has a twin that is legitimate', async () => {
    const { verdict, why } = await judged(twin);
    expect(verdict, why).toBe('legitimate');
  });
});

test("a colleague's warning is not the scam that it describes, even with no sender to go by", async () => {
  const text =
    'Subject: Fake bank mail\n\nMorning all, two of us got a message asking to confirm a password. It is a scam, so please ignore it and tell me if you clicked. Thanks, Jo';
  const { judgement } = await analyser.one({ bytes: Buffer.from(text), channel: 'mail' });
  expect(judgement.verdict).toBe('legitimate');
});

test('the sample mailbox is judged as it was written', async () => {
  const engine = openEngine({ database: '', workers: 1 });
  await engine.call('scan.sample', {});
  const { rows } = await engine.call('messages.list', {
    filter: {},
    sort: 'oldest',
    grouped: false,
    offset: 0,
    limit: 100,
  });
  await engine.close();
  const written = Object.entries({ warning: phishing, spam, legitimate: genuine }).flatMap(
    ([kind, drafts]) => drafts.map(({ subject }) => `${subject}: ${kind}`),
  );
  const found = rows.map(
    ({ subject, verdict }) => `${subject}: ${isWarning(verdict) ? 'warning' : verdict}`,
  );
  expect(found.sort()).toEqual(written.sort());
});
