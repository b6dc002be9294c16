import { readdirSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import {
  lure,
  lurelight,
  many,
  mbox,
  note,
  scratch,
  sha256Of,
  startCommand,
} from '../support/engine.ts';

const hostile = lure(2, {
  from: '"=HYPERLINK(1)" <a@paypa1.example>',
  subject: 'Verify \x1b]0;owned\x07\x1b[2J \u202egpj.exe',
});

test('jsonl has one row for every message, under the path as typed, and leaves no file', async () => {
  const { folder, write } = scratch();
  write('a.mbox', mbox([note(1), lure(1), note(1)]));
  write('mail/broken.eml', 'nothing like a message');
  const env = { ...process.env, HOME: folder, TMPDIR: folder, LURELIGHT_HOME: folder };
  const run = await lurelight(['scan', 'a.mbox', 'mail/', '--format', 'jsonl'], {
    cwd: folder,
    env,
  });
  expect(run.code).toBe(0);
  expect(run.rows().map(({ path, index, verdict }) => [path, index, verdict])).toEqual([
    ['a.mbox', 0, 'legitimate'],
    ['a.mbox', 1, 'phishing'],
    ['a.mbox', 2, 'legitimate'],
    ['mail/broken.eml', 0, 'unreadable'],
  ]);
  const row = run.rows()[1]!;
  const keys = 'path index sha256 from subject date verdict coverage scores cues'.split(' ');
  expect(Object.keys(row).slice(0, keys.length)).toEqual(keys);
  expect(Object.keys(row.cues[0]!)).toEqual(['id', 'reason', 'field', 'text']);
  expect(run.err).toMatch(/^4 messages .* 1 phishing, 0 suspicious, 1 unreadable/m);
  expect(readdirSync(folder).sort()).toEqual(['a.mbox', 'mail']);
});

test('the table shows what is flagged, and mail can command neither terminal nor spreadsheet', async () => {
  const { write, path } = scratch();
  const args = ['scan', write('a.mbox', mbox([note(1), hostile])), '--db', path('db')];
  const table = await lurelight(args);
  expect(table.out).toMatch(/^phishing +\d+% +Verify \\u001b/m);
  expect(table.out).not.toMatch(/Minutes|[\x07\x1b\u202e]/);
  const csv = await lurelight([...args, '--format', 'csv']);
  expect(csv.err).toContain('(0 analysed)');
  expect(parse(csv.out, { columns: true })).toMatchObject([
    { verdict: 'legitimate' },
    { verdict: 'phishing', from: expect.stringMatching(/^'=/) },
  ]);
});

test('--fail-on exits with 1, --since narrows it, and an unread source wins with 2', async () => {
  const { write, path } = scratch();
  const later = note(1, { date: '2026-07-01T00:00:00Z' });
  const args = ['scan', write('a.mbox', mbox([lure(1), later])), '--db', path('db'), '--fail-on'];
  expect((await lurelight([...args, 'suspicious'])).code).toBe(1);
  const recent = await lurelight([
    ...args,
    'phishing',
    '--since',
    '2026-07-01',
    '--format',
    'jsonl',
  ]);
  expect([recent.code, recent.rows().length]).toEqual([0, 1]);
  const partly = await lurelight([...args, 'phishing', path('absent.eml')]);
  expect(partly).toMatchObject({ code: 2, out: expect.stringContaining('phishing') });
});

test.each([
  [['absent.mbox'], /absent\.mbox: .*no such/i],
  [['empty.mbox'], /empty\.mbox: .*empty/],
  [['photo.png'], /photo\.png: /],
  [['a.eml', '--workers', '0'], /from 1 to 64/],
  [['a.eml', '--format', 'xml'], /table, jsonl, csv/],
  [['a.eml', '--since', '01/02/2026'], /YYYY-MM-DD/],
  [['a.eml', '--since', '2026-02-30'], /YYYY-MM-DD/],
  [['a.eml', '--model', 'oracle'], /no model named oracle/],
  [['a.eml', '--db', 'a.eml'], /not a Lurelight database/],
])('scan %j fails with one line', async (args, cause) => {
  const { folder, write } = scratch();
  write('a.eml', note(1));
  write('empty.mbox', '');
  write('photo.png', Buffer.from('89504e470d0a1a0a0000000d', 'hex'));
  const { code, out, err } = await lurelight(['scan', ...args], { cwd: folder });
  expect([code, out]).toEqual([2, '']);
  expect(err).toMatch(/^lurelight: .+\n$/);
  expect(err).toMatch(cause);
});

test('a reader that leaves early, as head does, is no error', async () => {
  const path = scratch().write('a.mbox', mbox(many(600, () => lure(1))));
  const { child, ended } = startCommand(['scan', path, '--format', 'jsonl'], {
    under: ['bash', '-c', 'set -o pipefail; "$@" | head -1', 'bash'],
  });
  expect((await ended).rows()).toHaveLength(1);
  expect(child.exitCode).toBe(0);
});

test('mark records a correction that the next scan shows', async () => {
  const { write, path } = scratch();
  const scan = ['scan', write('a.eml', lure(1)), '--db', path('db'), '--format', 'jsonl'];
  const mark = (sha256: string, db: string) =>
    lurelight(['mark', sha256, 'legitimate', '--db', path(db)]);
  await lurelight(scan);
  expect((await mark(sha256Of(lure(1)).toUpperCase(), 'db')).code).toBe(0);
  expect((await lurelight(scan)).rows()).toMatchObject([
    { verdict: 'legitimate', decision: 'legitimate' },
  ]);
  expect(await mark(sha256Of(''), 'db')).toMatchObject({
    code: 2,
    err: expect.stringContaining('no message'),
  });
  expect(await mark(sha256Of(''), 'typo')).toMatchObject({
    code: 2,
    err: expect.stringContaining('no such database'),
  });
});

test('--since takes days ago, so that a scheduled scan stops failing on old mail', async () => {
  const date = new Date(Date.now() - 5 * 24 * 3600_000).toUTCString();
  const mail = scratch().write('a.eml', String(lure(1)).replace(/^Date: .*/m, `Date: ${date}`));
  const scan = (since: string) => lurelight(['scan', mail, '--fail-on=phishing', '--since', since]);
  expect([(await scan('7d')).code, (await scan('3d')).code]).toEqual([1, 0]);
});

test('mark and report use the window’s database unless given another', async () => {
  const { folder, path, write } = scratch();
  const options = { cwd: folder, env: { ...process.env, LURELIGHT_HOME: folder } };
  await lurelight(['scan', write('a.eml', lure(1)), '--db', path('lurelight.db')], options);
  await lurelight(['mark', sha256Of(lure(1)), 'spam'], options);
  const { err } = await lurelight(['report', '--out=a.csv', '--verdict=spam'], options);
  expect(err).toBe('Wrote 1 message to a.csv.\n');
  expect((await lurelight(['report', '--out=-', '--format=csv'], options)).code).toBe(2);
});

test('a mistyped case does not become a database without custody', async () => {
  const { folder, path, write } = scratch();
  const run = await lurelight(['scan', write('a.eml', note(1)), '--db', path('typo.lurecase')]);
  expect(run).toMatchObject({ code: 2, err: expect.stringContaining('no such case') });
  expect(readdirSync(folder)).toEqual(['a.eml']);
});

test('an old Node is told so, before anything can crash it', async () => {
  const pretend = `Object.defineProperty(process.versions,'node',{value:'20.11.0'})`;
  // Already relaunched, so it looks for no newer one.
  const env = {
    ...process.env,
    LURELIGHT_RELAUNCHED: '1',
    NODE_OPTIONS: `--import=data:text/javascript,${pretend}`,
  };
  expect(await lurelight(['--version'], { env })).toMatchObject({
    code: 2,
    err: expect.stringContaining('Node 22 or later'),
  });
});
