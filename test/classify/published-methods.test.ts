import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { loadClassifier, openPack } from '../../electron/classify/index.ts';
import { labels } from '../../electron/contracts/analysis.ts';
import type { Classifier } from '../../electron/contracts/model.ts';
import { installPack } from '../../electron/engine/models/install.ts';
import { parsePasted } from '../../electron/parse/index.ts';
import { parsed } from '../support/mail.ts';

const shipped = (name: string) => join(import.meta.dirname, '../../models', name);
const adapters = ['bert', 'roberta', 'lora-llm'];

/** The hard cases of the BERT and RoBERTa paper, in our own words. */
const hardCases = [
  [
    'phishing',
    'Account notice',
    'Access to your account has been limited. To restore it, please confirm your information at your convenience.',
  ],
  [
    'phishing',
    'Sign-in warning',
    'We noticed an unusual sign-in to your mailbox. Verify your account at http://mail-check.example/login',
  ],
  [
    'legitimate',
    'Purchase order',
    'Mark, could you review the purchase order for the turbine parts before our meeting on Thursday? Thanks, Susan',
  ],
  [
    'legitimate',
    'Maintenance finished',
    'Team, the weekend maintenance on the trading servers is finished and everything is back up. Call me if you see any problems. Greg',
  ],
] as const;

async function expectHardCases(classifier: Classifier) {
  for (const [label, subject, text] of hardCases) {
    const message = parsed({ subject, text });
    const { scores, highlights } = await classifier.read(message);
    expect(scores[label], subject).toBeGreaterThan(0.5);
    expect(scores.spam).toBe(0);
    if (label === 'phishing') expect(highlights, subject).not.toEqual([]);
    for (const { field, start, end, text: words } of highlights) {
      if (field === 'body' || field === 'subject')
        expect(message[field].shown.slice(start, end)).toBe(words);
    }
  }
  const { scores } = await classifier.read(parsed({ subject: '', text: '' }));
  expect(scores.legitimate + scores.phishing).toBeCloseTo(1);
}

test('cnn gets the hard cases right, with highlights', async () => {
  const classifier = await loadClassifier(shipped('cnn'));
  onTestFinished(() => classifier.close());
  await expectHardCases(classifier);
});

describe('sms', () => {
  let classifier: Classifier;
  beforeAll(async () => void (classifier = await loadClassifier(shipped('sms'))));
  afterAll(() => classifier.close());

  test.each([
    ['legitimate', 'Use 734 912 to log in to Spotify. It expires soon.'],
    ['legitimate', 'Monzo: you spent £12.40 at Pret with your card ending 8812.'],
    [
      'legitimate',
      'Your DHL shipment will be delivered today by 5pm. Track: https://dhl.com/track',
    ],
    ['legitimate', 'On se retrouve devant le cinéma à huit heures ?'],
    ['spam', 'Gap: 40% off all jeans this weekend only! Shop gap.com/sale. Text STOP to opt out'],
    ['phishing', 'We could not deliver your parcel. Pay the 1.99 fee at https://post-refee.top/uk'],
    ['phishing', 'Ihr Konto wurde vorübergehend gesperrt. Jetzt verifizieren: volksbank-id.xyz/a'],
  ] as const)('calls this %s: %s', async (label, text) => {
    const { scores, highlights } = await classifier.read(parsePasted(text, { channel: 'sms' }));
    expect(labels.toSorted((a, b) => scores[b] - scores[a])[0]).toBe(label);
    if (label !== 'legitimate') expect(highlights).not.toEqual([]);
  });
});

test.each(adapters)('%s names a pinned base, as its card does', async (name) => {
  const { url } = (await openPack(shipped(name))).manifest.files['model.safetensors']!;
  const [, revision] = /^https:\/\/huggingface\.co\/.+\/resolve\/([\da-f]{40})\//.exec(url!)!;
  expect(await readFile(join(shipped(name), 'README.md'), 'utf8')).toContain(revision);
});

// The bases come to 1.2 GB, so this runs only on request.
test.runIf(process.env.LURELIGHT_TEST_DOWNLOADS).each(adapters)(
  '%s installs and gets the hard cases right',
  { timeout: 1_800_000 },
  async (name) => {
    const home = await mkdtemp(join(tmpdir(), 'lurelight-methods-'));
    vi.stubEnv('LURELIGHT_HOME', home);
    onTestFinished(() => rm(home, { recursive: true }));
    await installPack(name, {});
    const classifier = await loadClassifier(join(home, 'models', name));
    await expectHardCases(classifier);
    await classifier.close();
  },
);
