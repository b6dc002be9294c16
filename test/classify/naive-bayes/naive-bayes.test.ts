import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { loadClassifier } from '../../../electron/classify/index.ts';
import { NaiveBayes } from '../../../electron/classify/naive-bayes/model.ts';
import { delivered, parsed } from '../../support/mail.ts';

const folder = mkdtempSync(join(tmpdir(), 'lurelight-bayes-'));
afterAll(() => rmSync(folder, { recursive: true }));

function labelled(name: string, texts: Record<string, string[]>) {
  for (const [label, bodies] of Object.entries(texts)) {
    mkdirSync(join(folder, name, label), { recursive: true });
    bodies.forEach((text, index) =>
      writeFileSync(join(folder, name, label, `${index}.eml`), delivered({ subject: 'A', text })),
    );
  }
  return join(folder, name);
}

function train(...args: string[]) {
  return spawnSync(process.execPath, ['dist/lurelight.js', 'train', 'naive-bayes', ...args], {
    encoding: 'utf8',
  });
}

const mail = labelled('mail', {
  legitimate: [
    'The meeting is about gravel.',
    'Meetings all day.',
    'Gravel meeting moved.',
    'Meeting at noon.',
  ],
  phishing: ['Verify your password.', 'Passwords expire: verify.'],
});

test('gives the posterior worked out by the formula', () => {
  const model = new NaiveBayes(1);
  for (const text of ['chinese beijing chinese', 'chinese chinese shanghai', 'chinese macao'])
    model.learn('legitimate', text.split(' '));
  model.learn('phishing', ['tokyo', 'japan', 'chinese']);
  const [first, second] = [(3 / 4) * (3 / 7) ** 3 * (1 / 14) ** 2, (1 / 4) * (2 / 9) ** 5];
  const scores = model.scores('chinese chinese chinese tokyo japan unseen'.split(' '));
  expect(scores.legitimate).toBeCloseTo(first / (first + second), 10);
  expect(scores.spam).toBe(0);
});

test('the command trains a pack, lists typical words, and obeys its options', async () => {
  const out = join(folder, 'pack');
  expect(train(mail, '--out', out).stdout).toMatch(
    /^legitimate \(4 messages\): meet gravel.*\nphishing \(2 messages\): password verifi/,
  );
  const reading = await (
    await loadClassifier(out)
  ).read(parsed({ text: 'Kindly verify the password' }));
  expect(reading.scores.phishing).toBeGreaterThan(0.9);
  expect(reading.highlights.map(({ text }) => text).sort()).toEqual(['password', 'verify']);

  expect(train(mail, '--out', out, '--balanced', '--vocabulary', '3').stdout).toContain(
    'legitimate (2 messages)',
  );
  expect(readFileSync(join(out, 'counts.tsv'), 'utf8').trim().split('\n')).toHaveLength(3);
});

test('the command refuses one-sided mail, and a folder that holds other files', () => {
  const oneSided = train(
    labelled('good', { legitimate: ['Hello there'] }),
    '--out',
    join(folder, 'none'),
  );
  expect(oneSided).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no phishing or spam message'),
  });
  expect(train(mail, '--out', mail)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('holds other files'),
  });
});

test('the shipped pack tells a lure from office mail', async () => {
  const model = await loadClassifier('models/naive-bayes');
  const phishing = async (text: string) => (await model.read(parsed({ text }))).scores.phishing;
  expect(
    await phishing('Your account is suspended. Verify your password to restore access.'),
  ).toBeGreaterThan(0.99);
  expect(
    await phishing('The draft contract looks fine; shall we discuss it at the meeting?'),
  ).toBeLessThan(0.01);
});
