import {
  appendFileSync,
  copyFileSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { gzipSync } from 'node:zlib';
import Sqlite from 'better-sqlite3';
import { describe, expect, it } from 'vitest';
import type { Engine } from '../../electron/engine/index.ts';
import { tar } from '../support/archives/containers.ts';
import {
  listed,
  lure,
  lurelight,
  many,
  mbox,
  note,
  scratch,
  sha256Of,
  testEngine,
} from '../support/engine.ts';

const model = 'naive-bayes';
const [bait, minutes] = [sha256Of(lure(1)), sha256Of(note(1))];

async function startCase({ embeds = false } = {}) {
  const files = scratch();
  const path = files.path('Payroll.lurecase');
  const source = files.path('evidence');
  files.write('evidence/inbox.mbox', mbox([lure(1), note(1)]));
  files.write('evidence/saved/one.eml', note(2));
  const engine = testEngine({ model });
  await engine.call('cases.create', { path, name: 'Payroll', examiner: 'Ada', embeds });
  await engine.call('scan.start', { paths: [source] });
  return { files, path, source, engine };
}

async function logOf(engine: Engine, kind?: string) {
  const { entries } = await engine.call('case.log', { offset: 0, limit: 1000 });
  return entries.filter((entry) => !kind || entry.kind === kind).reverse();
}

const verdictOf = async (engine: Engine, sha256: string) =>
  (await listed(engine, { sha256s: [sha256] }))[0]?.verdict;

/** Rewrites a closed case as an earlier release, which missed the lure, would have left it. */
function age(path: string) {
  const db = new Sqlite(path);
  db.exec(`
    INSERT INTO case_versions VALUES ('old', '0.0.1', '["earlier 1"]');
    UPDATE case_details SET basis = 'old';
    UPDATE messages SET version = 'old', context = 'old', judged = 'legitimate';
    UPDATE details SET judgement = json_set(judgement, '$.verdict', 'legitimate');
    UPDATE case_verdicts SET version = 'old', verdict = 'legitimate';
    DELETE FROM settled;`);
  db.close();
}

describe('a case', () => {
  it('records the hashes of its sources and what analysed them', async () => {
    const { engine, source, files } = await startCase();
    await engine.call('scan.start', { paths: [files.write('single.eml', note(3))] });
    const { sources, versions, outdated } = await engine.call('case.describe', {});
    const manifest = ['inbox.mbox', 'saved/one.eml'].map(
      (name) => `${sha256Of(readFileSync(`${source}/${name}`))}  ${name}\n`,
    );
    expect(sources).toMatchObject([
      { isFolder: true, files: 2, sha256: sha256Of(manifest.join('')) },
      { isFolder: false, sha256: sha256Of(note(3)) },
    ]);
    expect(versions).toEqual([
      {
        app: expect.stringMatching(/^\d/),
        models: [expect.stringMatching(/^naive-bayes \w{16}$/)],
        messages: 4,
      },
    ]);
    expect(outdated).toBe(false);
  });

  it('logs decisions, their undoing and notes, under the examiner of the time, for good', async () => {
    const { engine, path } = await startCase();
    await engine.call('messages.mark', { filter: { sha256s: [bait] }, label: 'spam' });
    await engine.call('case.update', { examiner: 'Bo' });
    await engine.call('messages.undo', {});
    await engine.call('case.note', { text: 'Sent to payroll only.', sha256: bait });
    const entries = (await logOf(engine)).filter(({ sha256 }) => sha256 === bait);
    expect(entries).toMatchObject([
      { examiner: 'Ada', text: 'Marked as spam.', earlier: 'phishing', later: 'spam' },
      { examiner: 'Bo', text: 'Decision withdrawn.', earlier: 'spam', later: 'phishing' },
      { kind: 'note', text: 'Sent to payroll only.', subject: 'Your account has been suspended' },
    ]);
    expect(entries[0]!.time).toBe(new Date(entries[0]!.time).toISOString());
    await expect(engine.call('data.delete', {})).rejects.toThrow('cannot be emptied');
    await engine.close();
    const db = new Sqlite(path);
    expect(() => db.exec('DELETE FROM case_log')).toThrow('only be added to');
    db.close();
  });

  it('shares nothing with the user’s own mail or with another case', async () => {
    const { engine, files, source } = await startCase();
    await engine.call('messages.mark', { filter: { sha256s: [minutes] }, label: 'phishing' });
    await engine.call('settings.set', { trusted: ['quarrylane.example'] });
    expect((await engine.call('learning.describe', { limit: 1 })).enabled).toBe(false);
    await engine.call('cases.close', {});
    expect([await engine.call('case.get', {}), await listed(engine)]).toEqual([null, []]);
    await engine.call('scan.start', { paths: [source] });
    await engine.call('messages.mark', { filter: { sha256s: [bait] }, label: 'legitimate' });

    await engine.call('cases.create', {
      path: files.path('Other.lurecase'),
      name: 'Other',
      examiner: '',
      embeds: false,
    });
    await engine.call('scan.start', { paths: [source] });
    expect([await verdictOf(engine, bait), await verdictOf(engine, minutes)]).toEqual([
      'phishing',
      'legitimate',
    ]);
    expect((await engine.call('settings.get', {})).trusted).toEqual([]);

    const [, first] = await engine.call('cases.recent', {});
    await engine.call('cases.reopen', { id: first!.id });
    expect(await verdictOf(engine, minutes)).toBe('phishing');
  });

  it('keeps an earlier release’s verdicts until asked, and then logs them', async () => {
    const { engine, path, source } = await startCase();
    await engine.call('cases.close', {});
    age(path);
    await engine.call('cases.open', { path });
    await engine.call('scan.start', { paths: [source] });
    await engine.call('settings.set', { sensitivity: 'high' });
    expect([
      await verdictOf(engine, bait),
      (await engine.call('case.describe', {})).outdated,
    ]).toEqual(['legitimate', true]);

    expect(await engine.call('case.reanalyse', {})).toEqual({
      analysed: 3,
      changed: 1,
      problems: [],
    });
    expect([
      await verdictOf(engine, bait),
      (await engine.call('case.describe', {})).outdated,
    ]).toEqual(['phishing', false]);
    expect(await logOf(engine, 'verdict')).toMatchObject([
      {
        sha256: bait,
        earlier: 'legitimate',
        later: 'phishing',
        text: expect.stringContaining('0.0.1 with earlier 1'),
      },
    ]);
  });

  it('finds what has changed, gone or been added, and loses no evidence to it', async () => {
    const { engine, files, source } = await startCase();
    expect(await engine.call('case.verify', {})).toEqual({ matching: 2, discrepancies: [] });
    files.write('evidence/inbox.mbox', mbox([note(1)]));
    files.write('evidence/new.eml', note(4));
    rmSync(files.path('evidence/saved/one.eml'));
    const { discrepancies } = await engine.call('case.verify', {});
    expect(
      discrepancies.map(({ path, finding }) =>
        `${path.slice(source.length + 1)} ${finding}`.replace('\\', '/'),
      ),
    ).toEqual(['inbox.mbox changed', 'saved/one.eml missing', 'new.eml added']);
    expect((await engine.call('case.reanalyse', {})).problems).toEqual([
      expect.stringContaining('has changed since it joined'),
    ]);
    expect(await listed(engine)).toHaveLength(4);
    expect((await logOf(engine, 'verification')).map(({ text }) => text.split(':')[0])).toEqual([
      'Verified',
      'Verification failed',
    ]);
  });

  it('is handed over as one file, with its flagged mail and without its sources', async () => {
    const { engine, files, path, source } = await startCase({ embeds: true });
    await engine.call('messages.mark', { filter: { sha256s: [minutes] }, label: 'phishing' });
    await engine.close();
    expect(readdirSync(files.folder).sort()).toEqual(['Payroll.lurecase', 'evidence']);
    const copy = scratch().path('received');
    copyFileSync(path, copy);
    renameSync(source, files.path('moved'));
    age(copy);

    const other = testEngine({ model });
    await other.call('cases.open', { path: copy });
    for (const message of [lure(1), note(1)])
      expect(await other.call('messages.source', { sha256: sha256Of(message) })).toBe(message);
    expect(await other.call('case.reanalyse', {})).toMatchObject({
      analysed: 2,
      problems: [expect.stringContaining('No such file')],
    });
    expect(await verdictOf(other, bait)).toBe('phishing');

    const unflagged = { sha256: sha256Of(note(2)) };
    await expect(other.call('messages.source', unflagged)).rejects.toThrow('No such file');
    await expect(other.call('case.relocate', { source: 1, path: files.folder })).rejects.toThrow(
      'not the same source',
    );
    await other.call('case.relocate', { source: 1, path: files.path('moved') });
    expect(await other.call('messages.source', unflagged)).toBe(note(2));
    expect(await other.call('case.verify', {})).toEqual({ matching: 4, discrepancies: [] });
  });

  it('embeds mail only on request, and takes it out again without trace', async () => {
    const { engine, files, path } = await startCase();
    const marker = 'X-Only-In-The-Whole-Message';
    await engine.call('scan.start', {
      paths: [
        files.write(
          'many.mbox.gz',
          gzipSync(mbox(many(25, (at) => `${marker}: 1\n${lure(at + 2)}`))),
        ),
      ],
    });
    const embedded = async (embeds: boolean) => {
      await engine.call('case.update', { embeds });
      const count = (await engine.call('case.describe', {})).embedded;
      await engine.call('cases.close', {});
      const inFile = readFileSync(path).includes(marker);
      await engine.call('cases.open', { path });
      return [count, inFile];
    };
    expect([await embedded(false), await embedded(true), await embedded(false)]).toEqual([
      [0, false],
      [26, true],
      [0, false],
    ]);
  });

  it('overwrites no file, and opens nothing else as a case', async () => {
    const files = scratch();
    const engine = testEngine({ database: files.path('own.db') });
    const letter = files.write('letter.txt', note(1));
    await expect(
      engine.call('cases.create', { path: letter, name: 'A', examiner: '', embeds: false }),
    ).rejects.toThrow('already there');
    for (const path of [
      letter,
      files.write('empty', ''),
      files.path('own.db'),
      files.path('missing'),
      files.folder,
    ]) {
      await expect(engine.call('cases.open', { path })).rejects.toThrow(
        /not a Lurelight|no such case/,
      );
    }
    expect([readFileSync(letter, 'utf8'), readFileSync(files.path('empty'), 'utf8')]).toEqual([
      note(1),
      '',
    ]);
  });
});

it('is created, filled and verified from the command line', async () => {
  const files = scratch();
  const [path, source] = [
    files.path('a.lurecase'),
    files.write('inbox.mbox', mbox([lure(1), note(1)])),
  ];
  await lurelight(['case', 'create', path, '--examiner', 'Ada', '--embed']);
  await lurelight(['scan', source, '--db', path, '--model', model]);
  await lurelight(['mark', minutes, 'spam', '--db', path]);
  await lurelight(['case', 'note', path, 'Seen \x1b[2J by payroll']);
  expect(await lurelight(['case', 'verify', path])).toMatchObject({
    code: 0,
    err: '2 matching, 0 at odds.\n',
  });
  expect((await lurelight(['case', 'show', path])).out).toContain(sha256Of(readFileSync(source)));
  appendFileSync(source, '\n');
  expect(await lurelight(['case', 'verify', path])).toMatchObject({
    code: 2,
    out: `${source} has changed.\n`,
  });
  const { out } = await lurelight(['case', 'log', path]);
  expect(out.match(/(?<=Z )\w+/g)).toEqual([
    'case',
    'source',
    'decision',
    'note',
    'verification',
    'verification',
  ]);
  expect(out).not.toContain('\x1b');
});

it('keeps the warnings of a large archive whole, so that they open at once', async () => {
  const files = scratch();
  const archive = await tar({
    'video.bin': Buffer.alloc(17 << 20),
    'all.mbox': mbox([lure(1), note(1)]),
  });
  const engine = testEngine({ model });
  await engine.call('scan.start', { paths: [files.write('takeout.tar', archive)] });
  rmSync(files.path('takeout.tar'));
  expect(await engine.call('messages.source', { sha256: bait })).toBe(lure(1));
  await expect(engine.call('messages.source', { sha256: minutes })).rejects.toThrow('No such file');
});
