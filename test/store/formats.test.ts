import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { sampleMailbox } from '../../electron/engine/paths.ts';
import { Database } from '../../electron/store/database.ts';
import { currentFormat } from '../../electron/store/migrations/index.ts';
import { listed, many, scratch, testEngine } from '../support/engine.ts';
import { storedContents } from '../support/stored-contents.ts';

const fixture = (name: string) => readFileSync(join(import.meta.dirname, 'fixtures', name));

function open(name: string) {
  return testEngine({ database: scratch().write(name, gunzipSync(fixture(`${name}.gz`))) });
}

function schemaOf(db: Database) {
  const statements = db.column<string>(
    `SELECT sql FROM sqlite_schema WHERE sql NOTNULL ORDER BY name`,
  );
  return statements.map((sql) => sql.replace(/--.*|["\s]/g, ''));
}

describe.each(many(currentFormat, (index) => `format-${index + 1}`))('%s', (format) => {
  test.each(['db', 'lurecase'])('a .%s opens whole', async (extension) => {
    const engine = open(`${format}.${extension}`);
    const saved = JSON.parse(fixture(`${format}.${extension}.json`).toString());
    expect(saved.messages.length).toBeGreaterThan(20);
    expect(await storedContents(engine)).toMatchObject(saved);
    expect(engine.core.db.column('PRAGMA integrity_check')).toEqual(['ok']);
    expect(engine.core.db.all('PRAGMA foreign_key_check')).toEqual([]);
  });

  test('ends with the tables of a new database, so no released migration has been edited', () => {
    expect(schemaOf(open(`${format}.db`).core.db)).toEqual(schemaOf(testEngine().core.db));
  });

  test('can be judged by today’s judge, added to and undone', async () => {
    const engine = open(`${format}.db`);
    await engine.call('settings.set', { sensitivity: 'high' });
    expect((await listed(engine, { verdicts: ['phishing'] })).length).toBeGreaterThan(3);
    expect(await engine.call('scan.start', { paths: [sampleMailbox] })).toMatchObject({
      problems: [],
    });
    const decided = async () =>
      (await listed(engine)).flatMap(({ decision }) => decision ?? []).sort();
    expect(await decided()).toEqual(['phishing', 'spam']);
    await engine.call('messages.undo', {});
    expect(await decided()).toEqual(['phishing']);
  });
});
