import { spawnSync } from 'node:child_process';
import { existsSync, rmSync, statSync, truncateSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { expect, test } from 'vitest';
import type { Container } from '../../electron/contracts/source.ts';
import { fileFeed, type Feed } from '../../electron/engine/scan/feed.ts';
import { Database } from '../../electron/store/database.ts';
import { seededRandom } from '../../electron/report/disguise/random.ts';
import {
  listed,
  lure,
  lurelight,
  many,
  mbox,
  note,
  scratch,
  startCommand,
  testEngine,
} from '../support/engine.ts';

const count = 3000;
const mailbox = mbox(many(count, (index) => (index % 10 ? note(index % 2800) : lure(index))));

function setUp() {
  const { write, path } = scratch();
  const source = write('inbox.mbox', mailbox);
  return { path, source, scan: (db: string) => ['scan', source, '--db', db, '--format', 'jsonl'] };
}

let undisturbed: Promise<object[]> | undefined;

/** Nothing lost, doubled or judged otherwise than by a scan that nothing happened to. */
async function expectWhole(run: Awaited<ReturnType<typeof lurelight>>, source: string) {
  const comparable = ({ rows }: typeof run) => rows().map((row) => ({ ...row, path: '' }));
  undisturbed ??= lurelight(['scan', source, '--format', 'jsonl']).then(comparable);
  expect(run.code, run.err).toBe(0);
  expect(run.rows().map(({ index }) => index)).toEqual(many(count, (index) => index));
  expect(JSON.stringify(comparable(run)) === JSON.stringify(await undisturbed)).toBe(true);
}

function storedCount(db: string): number {
  if (!existsSync(`${db}-wal`)) return 0;
  const database = new Database(db);
  const stored = database.value<number>('SELECT count(*) FROM locations')!;
  database.close();
  return stored;
}

test('killed at random moments, a scan resumes', async () => {
  const { path, source, scan } = setUp();
  const random = seededRandom(1);
  // First while the database is being made, then soon after each of several commits.
  for (const goal of [0, 1, 1000, 2000, count]) {
    const { child, ended } = startCommand(scan(path('db')));
    const reached = () => existsSync(path('db')) && (goal === 0 || storedCount(path('db')) >= goal);
    while (child.exitCode === null && !reached()) await delay(goal === 0 ? 1 : 40);
    await delay(goal === 0 ? 0 : random.below(200));
    child.kill('SIGKILL');
    await ended;
  }
  const resumed = await lurelight(scan(path('db')));
  expect(resumed.err).toContain('(0 analysed)');
  await expectWhole(resumed, source);
});

const canMount = spawnSync('unshare', ['-rm', 'mount', '-t', 'tmpfs', 'none', '/tmp']).status === 0;

test('a full disk is named, and the scan resumes when there is room', async ({ skip }) => {
  skip(!canMount, 'allow user namespaces (unshare -rm) to run this test');
  const { path, source, scan } = setUp();
  const script = `mkdir disk && mount -t tmpfs -o size=4m none disk && { "$@"; code=$?; cp disk/* .; exit $code; }`;
  const under = ['unshare', '-rm', 'sh', '-c', script, 'sh'];
  const full = await lurelight(scan('disk/db'), { under, cwd: path('.') });
  expect(full).toMatchObject({
    code: 2,
    out: '',
    err: expect.stringMatching(/^lurelight: .*disk.* full.*\n$/),
  });
  await expectWhole(await lurelight(scan(path('db'))), source);
});

test('the window and the command line share a database', async () => {
  const { path, source, scan } = setUp();
  const window = testEngine({ database: path('db'), background: true });
  const [run, result] = await Promise.all([
    lurelight(scan(path('db'))),
    window.call('scan.start', { paths: [source] }),
  ]);
  await expectWhole(run, source);
  expect(result.sources).toMatchObject([{ found: count, scanned: count, warnings: count / 10 }]);

  let told = false;
  await window.core.indexer.finish();
  window.onEvent(({ type }) => (told ||= type === 'changed'));
  const { sha256 } = run.rows()[0]!;
  await lurelight(['mark', sha256, 'spam', '--db', path('db')]);
  await expect.poll(() => told, { timeout: 60_000 }).toBe(true);
  expect(await listed(window, { sha256s: [sha256] })).toMatchObject([{ verdict: 'spam' }]);
});

/** The path's mail, with something happening to it once the first message has been read. */
function disturbed(path: string, disturb: () => void): Feed {
  const feed = fileFeed(path);
  let pending: (() => void) | undefined = disturb;
  async function* messages(container: Container, onProgress: (done: number) => void) {
    for await (const found of container.messages(onProgress)) {
      yield found;
      pending?.();
      pending = undefined;
    }
  }
  return {
    ...feed,
    async *containers(id, signal) {
      for await (const container of feed.containers(id, signal)) {
        yield { ...container, messages: (onProgress) => messages(container, onProgress) };
      }
    },
  };
}

test('a folder that vanishes mid-scan is not called complete', async () => {
  const { write, path } = scratch();
  for (const index of [1, 2, 3]) write(`mail/${index}.eml`, note(index));
  const feed = disturbed(path('mail'), () => rmSync(path('mail'), { recursive: true }));
  const { sources, problems } = await testEngine().core.scanner.scan([feed]);
  expect(sources).toMatchObject([{ complete: false, found: 1 }]);
  expect(problems).toEqual([expect.stringContaining('2.eml'), expect.stringContaining('3.eml')]);
});

test('nor is a file that is cut short mid-scan', async () => {
  const padded = note(1, { headers: { 'X-Padding': 'x'.repeat(100_000) } });
  const path = scratch().write('inbox.mbox', mbox(many(200, () => padded)));
  const feed = disturbed(path, () => truncateSync(path, Math.floor(statSync(path).size / 2)));
  const { sources, problems } = await testEngine().core.scanner.scan([feed]);
  expect(sources).toMatchObject([{ complete: false }]);
  expect(problems).toEqual([expect.stringContaining('changed while')]);
});
