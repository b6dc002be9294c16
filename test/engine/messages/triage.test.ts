import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import type { Filter } from '../../../electron/contracts/api/messages.ts';
import { openEngine } from '../../../electron/engine/index.ts';
import { listed, lure, many, mbox, note, scratch, testEngine } from '../../support/engine.ts';

const folder = mkdtempSync(join(tmpdir(), 'lurelight-test-'));
const engine = openEngine({ database: '', workers: 1 });
const files = {
  'inbox.mbox': [
    ...many(4, (number) =>
      lure(number, { to: number ? 'tom@alderwick.example' : 'eve@alderwick.example' }),
    ),
    note(1, {
      subject: 'Café rota',
      text: 'Zoë opens on Monday, see https://rota.fenwater.example/week',
    }),
    note(2, {
      subject: '会議の議事録',
      text: '来週の東京での会議について、議事録をお送りします。',
    }),
    note(3, { subject: '周报', text: '本周的项目进度已经更新，请查收。' }),
  ],
  'archive.mbox': [
    note(4, {
      from: 'Bob Marsh <bob@fenwater.example>',
      subject: 'Drawings',
      files: [{ name: 'culvert-section.txt', type: 'text/plain', content: 'Draft' }],
    }),
  ],
};

beforeAll(async () => {
  for (const [name, messages] of Object.entries(files))
    writeFileSync(join(folder, name), mbox(messages));
  await engine.call('scan.start', { paths: Object.keys(files).map((name) => join(folder, name)) });
});

afterAll(async () => {
  await engine.close();
  rmSync(folder, { recursive: true });
});

const subjects = async (filter: Filter) =>
  (await listed(engine, filter)).map(({ subject }) => subject);
const count = async (filter: Filter) => (await listed(engine, filter)).length;

test.each([
  ['cafe', 'Café rota'],
  ['ZOE monday', 'Café rota'],
  ['"opens on monday"', 'Café rota'],
  ['rota.fenwater.example', 'Café rota'],
  ['hxxps://rota[.]fenwater[.]example', 'Café rota'],
  ['bob@fenwater', 'Drawings'],
  ['culv', 'Drawings'],
  ['東京', '会議の議事録'],
  ['議事録', '会議の議事録'],
  ['项目进度', '周报'],
])('searching for %s finds “%s” alone', async (search, subject) => {
  expect(await subjects({ search })).toEqual([subject]);
});

test('a search is words, never a query language', async () => {
  for (const search of [
    '京東',
    '"monday opens"',
    'cafe OR drawings',
    '*',
    "'); DROP TABLE messages; --",
  ]) {
    expect(await subjects({ search })).toEqual([]);
  }
  const hostile = fc.string({
    unit: fc.constantFrom(...'"*^:-+(){}\\\0 a東\ud800'.split(''), 'NEAR', 'NOT'),
  });
  await fc.assert(
    fc.asyncProperty(hostile, async (search) => (await count({ search })) >= 0),
    { seed: 1 },
  );
});

test('filters narrow one another', async () => {
  const [inbox, archive] = await engine.call('sources.list', {});
  expect(await count({ verdicts: ['phishing', 'suspicious'] })).toBe(4);
  expect(await count({ verdicts: [] })).toBe(0);
  expect(await subjects({ source: archive!.id })).toEqual(['Drawings']);
  expect(await count({ folder: inbox!.folders[0] })).toBe(7);
  expect(await count({ source: archive!.id, folder: inbox!.folders[0] })).toBe(0);
  expect(
    await subjects({ since: Date.UTC(2026, 5, 1, 0, 3), until: Date.UTC(2026, 5, 1, 0, 4) }),
  ).toEqual(['周报']);
  expect(await count({ brand: 'PayPal', recipient: 'Tom@alderwick.example' })).toBe(3);
  expect(await count({ cue: 'reads-like-phishing', kind: 'credential-theft' })).toBe(4);
  expect(await count({ cue: 'reads-like' })).toBe(0);
});

test('sorts, and pages', async () => {
  const oldest = await listed(engine, {}, 'oldest');
  expect(oldest[0]!.subject).toBe('Café rota');
  expect(await listed(engine, {}, 'newest')).toEqual(oldest.toReversed());
  const senders = (await listed(engine, {}, 'sender')).map(({ from }) => from.address);
  expect(senders).toEqual(senders.toSorted());
  const worst = await listed(engine, {}, 'worst');
  expect(worst.slice(0, 4).map(({ verdict }) => verdict)).toEqual(many(4, () => 'phishing'));
  const page = await engine.call('messages.list', {
    filter: {},
    sort: 'worst',
    grouped: false,
    offset: 3,
    limit: 2,
  });
  expect(page).toMatchObject({ total: 8, rows: worst.slice(3, 5) });
});

test('near-identical mail is one campaign, decided and undone at once', async () => {
  const request = { filter: {}, sort: 'worst', grouped: true, offset: 0, limit: 50 } as const;
  const { total, messages, rows } = await engine.call('messages.list', request);
  expect([total, messages, ...rows.map(({ campaignSize }) => campaignSize)]).toEqual([
    5, 8, 4, 1, 1, 1, 1,
  ]);
  const filter = { campaign: rows[0]!.campaign };
  expect(await engine.call('messages.mark', { filter, label: 'spam' })).toMatchObject({
    marked: 4,
  });
  expect([await count({ verdicts: ['spam'] }), await count({ undecided: true })]).toEqual([4, 4]);
  await engine.call('messages.undo', {});
  expect([await count({ verdicts: ['spam'] }), await count({ undecided: true })]).toEqual([0, 8]);
});

test('each figure of the overview leads to as many messages', async () => {
  const overview = await engine.call('messages.overview', {});
  expect(overview).toMatchObject({
    verdicts: { phishing: 4, legitimate: 4 },
    undecidedWarnings: 4,
    byKind: [{ key: 'credential-theft', count: 4 }],
    byBrand: [{ key: 'PayPal', count: 4 }],
    byRecipient: [
      { key: 'tom@alderwick.example', count: 3 },
      { key: 'eve@alderwick.example', count: 1 },
    ],
    bySource: [{ key: 'inbox.mbox', count: 4 }],
    overTime: [{ count: 4 }],
  });
  const { since, until } = overview.overTime[0]!;
  expect(await count({ since, until, verdicts: ['phishing'] })).toBe(4);
});

test('the warnings of a single source are counted by folder', async () => {
  const files = scratch();
  files.write('office/ann.mbox', mbox([lure(1), note(1)]));
  files.write('office/bob.mbox', mbox([lure(1), lure(2)]));
  const office = testEngine();
  await office.call('scan.start', { paths: [files.path('office')] });
  const { bySource } = await office.call('messages.overview', {});
  expect(bySource).toMatchObject([
    { key: 'office/bob', count: 2 },
    { key: 'office/ann', count: 1 },
  ]);
  const { id, folder } = bySource[1]!;
  expect(await listed(office, { source: id, folder, verdicts: ['phishing'] })).toHaveLength(1);
});

test('an opened message has its cues where they point', async () => {
  const [{ sha256 }] = await listed(engine, {}, 'worst');
  const { view, judgement } = await engine.call('messages.open', { sha256 });
  const inBody = judgement.reasons.filter(({ field }) => field === 'body');
  expect(inBody).not.toEqual([]);
  for (const { start, end, text } of inBody)
    expect(view!.body.shown.slice(start, end)).toContain(text);
  expect(await engine.call('messages.source', { sha256 })).toContain('Authentication-Results');
});

test('a checked message gets a scan’s verdict however it was saved, and is not stored', async () => {
  const pasted = await engine.call('messages.check', { content: lure(7), sms: false });
  expect(pasted.judgement.verdict).toBe('phishing');
  for (const content of [Buffer.from(lure(7)), Buffer.from(`\ufeff${lure(7)}`, 'utf16le')]) {
    const dropped = await engine.call('messages.check', { content, sms: false });
    expect(dropped.judgement).toEqual(pasted.judgement);
  }
  const picture = Buffer.from('89504e470d0a1a0a0000000d', 'hex');
  await expect(engine.call('messages.check', { content: picture, sms: false })).rejects.toThrow(
    'neither mail nor text',
  );
  expect(await count({})).toBe(8);
});
