import { hash } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import type { Label } from '../../electron/contracts/analysis.ts';
import { openEngine, type Engine } from '../../electron/engine/index.ts';
import { judge } from '../../electron/judge/index.ts';
import { analysed } from '../support/analysis.ts';
import { delivered } from '../support/mail.ts';

const folder = mkdtempSync(join(tmpdir(), 'lurelight-learning-'));
const database = join(folder, 'mail.db');
const inbox = join(folder, 'inbox');
let engine: Engine;

const invitation = (name: string) =>
  delivered({
    from: 'Rita Cole <rita.cole@postbox.example>',
    subject: 'Quarry history evening',
    text: `Our local history group meets on Thursday to hear about the old limestone quarry and its tramway. Tea and biscuits follow the talk, and visitors are welcome. See you there, ${name}.`,
  });
const mail = {
  first: invitation('Sam'),
  second: invitation('Alex'),
  other: delivered({
    subject: 'Van',
    text: 'The van is back from the garage, and the keys are in the usual drawer.',
  }),
};
const sha = (bytes: Buffer) => hash('sha256', bytes);
const mark = (bytes: Buffer, label: Label | null) =>
  engine.call('messages.mark', { filter: { sha256s: [sha(bytes)] }, label });
const open = (bytes: Buffer) => engine.call('messages.open', { sha256: sha(bytes) });
const verdict = async (bytes: Buffer) => (await open(bytes)).row.verdict;
const describeLearning = () => engine.call('learning.describe', { limit: 10 });

beforeAll(() => {
  mkdirSync(inbox);
  for (const [name, bytes] of Object.entries(mail))
    writeFileSync(join(inbox, `${name}.eml`), bytes);
  engine = openEngine({ database, workers: 1 });
});
beforeEach(async () => {
  await engine.call('data.delete', {});
  await engine.call('scan.start', { paths: [inbox] });
});
afterAll(async () => {
  await engine.close();
  rmSync(folder, { recursive: true });
});

test('a correction re-judges similar mail at once, says why, and can be undone', async () => {
  const before = { second: await open(mail.second), other: await open(mail.other) };
  expect(await mark(mail.first, 'phishing')).toEqual({ marked: 1, rejudged: 1 });
  expect((await open(mail.second)).judgement).toMatchObject({
    verdict: 'phishing',
    reasons: expect.arrayContaining([expect.objectContaining({ id: 'like-your-corrections' })]),
  });
  expect(await open(mail.other)).toEqual(before.other);
  expect(await describeLearning()).toMatchObject({
    corrections: 1,
    lessons: 1,
    influenced: 1,
    latest: [
      { label: 'phishing', originalVerdict: 'legitimate', subject: 'Quarry history evening' },
    ],
  });

  await mark(mail.first, 'spam');
  expect(await verdict(mail.second)).toBe('spam');
  await engine.call('messages.undo', {});
  await engine.call('messages.undo', {});
  expect(await open(mail.second)).toEqual(before.second);
});

test('only a near copy of marked spam loses its warning', () => {
  const lure = { ...analysed({}, { legitimate: 0.05, spam: 0.05, phishing: 0.9 }), weighed: false };
  const verdictAt = (spam: number) => judge(lure, { personal: { phishing: 2, spam } }).verdict;
  expect([verdictAt(8), verdictAt(13)]).toEqual(['phishing', 'spam']);
});

test('it outlives its message, and reaches later scans and checks', async () => {
  await mark(mail.first, 'phishing');
  const [source] = await engine.call('sources.list', {});
  await engine.call('sources.remove', { id: source!.id });
  await engine.call('scan.start', { paths: [join(inbox, 'second.eml')] });
  expect(await verdict(mail.second)).toBe('phishing');
  const checked = await engine.call('messages.check', {
    content: invitation('Jo').toString(),
    sms: false,
  });
  expect(checked.judgement.verdict).toBe('phishing');

  expect((await describeLearning()).latest).toMatchObject([
    { stored: false, subject: 'Quarry history evening' },
  ]);
  await engine.call('learning.withdraw', { sha256: sha(mail.first) });
  expect(await verdict(mail.second)).toBe('legitimate');
});

test('a correction made by another process is seen', async () => {
  const other = openEngine({ database, workers: 1 });
  await other.call('messages.mark', { filter: { sha256s: [sha(mail.first)] }, label: 'spam' });
  await other.close();
  const checked = await engine.call('messages.check', {
    content: invitation('Jo').toString(),
    sms: false,
  });
  expect(checked.judgement.verdict).toBe('spam');
});

test('resetting forgets the lessons, and the corrections only if asked', async () => {
  await mark(mail.first, 'phishing');
  await engine.call('learning.reset', { corrections: false });
  expect([await verdict(mail.first), await verdict(mail.second)]).toEqual([
    'phishing',
    'legitimate',
  ]);
  expect(await describeLearning()).toMatchObject({ corrections: 1, lessons: 0, influenced: 0 });
  await engine.call('learning.reset', { corrections: true });
  expect(await verdict(mail.first)).toBe('legitimate');
});

test('review offers doubtful mail, one of a kind, and never what is decided', async () => {
  const doubt = (risk: number, ...messages: Buffer[]) =>
    messages.forEach((bytes) =>
      engine.core.db.run('UPDATE messages SET risk = ? WHERE sha256 = ?', risk, sha(bytes)),
    );
  const offered = async () =>
    (await engine.call('learning.review', { limit: 5 })).map((row) => [
      row.subject,
      row.campaignSize,
    ]);
  doubt(0.3, mail.first, mail.second);
  doubt(0.5, mail.other);
  expect(await offered()).toEqual([
    ['Quarry history evening', 2],
    ['Van', 1],
  ]);
  await mark(mail.other, 'legitimate');
  doubt(0.001, mail.first, mail.second);
  expect(await offered()).toEqual([]);
});
