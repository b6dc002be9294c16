import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { Database } from '../../electron/store/database.ts';
import { currentFormat } from '../../electron/store/migrations/index.ts';
import {
  listed,
  lure,
  lurelight,
  many,
  mbox,
  note,
  scratch,
  testEngine,
} from '../support/engine.ts';

function expectRefused(path: string, cause: string) {
  const before = readFileSync(path);
  expect(() => new Database(path)).toThrow(cause);
  expect(readFileSync(path).equals(before)).toBe(true);
}

test('a database from a newer release is refused, and left as it is', () => {
  const path = scratch().path('db');
  const db = new Database(path);
  db.exec(`PRAGMA user_version = ${currentFormat + 1}`);
  db.close();
  expectRefused(path, 'newer release of Lurelight');
});

test('so is another program’s database, or any other file', () => {
  const { path, write } = scratch();
  new Sqlite(path('places.sqlite')).exec('CREATE TABLE visits (url)').close();
  expectRefused(path('places.sqlite'), "another program's database");
  expectRefused(write('inbox.mbox', mbox([note(1)])), 'not a Lurelight database');
  expectRefused(write('one-byte.txt', 'x'), 'not a Lurelight database');
  expect(() => new Database(path('.'))).toThrow('cannot be opened');
});

test('damage is named, and never passes for a clean result', async () => {
  const { path, write } = scratch();
  const scan = ['scan', write('a.mbox', mbox(many(100, lure))), '--format', 'jsonl', '--db'];
  await lurelight([...scan, path('db')]);
  const sound = readFileSync(path('db'));
  const damaged = {
    cut: sound.subarray(0, sound.length / 2),
    zeroed: Buffer.from(sound).fill(0, sound.length / 2),
    garbled: Buffer.from(sound.toString('latin1').replaceAll('{"verdict"', '{{{{{{{{{{'), 'latin1'),
  };
  for (const [name, bytes] of Object.entries(damaged)) {
    writeFileSync(path(name), bytes);
    const { code, err } = await lurelight([...scan, path(name)]);
    expect([name, code, err]).toEqual([
      name,
      2,
      expect.stringMatching(/^lurelight: .* is damaged.*\n$/),
    ]);
  }
});

test('only its owner can read what is stored', async ({ skip }) => {
  skip(process.platform === 'win32');
  const { path, write } = scratch();
  await testEngine({ database: path('data/db') }).call('scan.start', {
    paths: [write('a.eml', note(1))],
  });
  const modes = ['', ...readdirSync(path('data'))].map(
    (name) => statSync(path(`data/${name}`)).mode & 0o777,
  );
  expect(modes).toEqual([0o700, 0o600, 0o600, 0o600]);
});

test.each(['sources.remove', 'data.delete'] as const)(
  '%s leaves no trace of the mail',
  async (request) => {
    const { path, write } = scratch();
    const engine = testEngine({ database: path('data/db') });
    const secret = note(1, {
      from: 'Zanzibar <zanzibar@fenwater.example>',
      text: 'The code is zanzibar.',
    });
    const paths = [write('a.mbox', mbox([secret, ...many(50, note)]))];
    const { sources } = await engine.call('scan.start', { paths });
    expect(await listed(engine, { search: 'zanzibar' })).toHaveLength(1);

    await engine.call(request, request === 'data.delete' ? {} : { id: sources[0]!.id });
    for (const name of readdirSync(path('data'))) {
      expect(readFileSync(path(`data/${name}`), 'latin1').includes('anzibar'), name).toBe(false);
    }
    expect(await engine.call('sources.list', {})).toEqual([]);
    expect(await engine.call('scan.start', { paths })).toMatchObject({ analysed: 51 });
    expect(await listed(engine, { search: 'zanzibar' })).toHaveLength(1);
  },
);
