// Usage: node scripts/make-format-fixtures.ts
// Saves a database and a case in the current format, with what they hold. Run it once a format.
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { openEngine, type Engine } from '../electron/engine/index.ts';
import { sampleMailbox } from '../electron/engine/paths.ts';
import { currentFormat } from '../electron/store/migrations/index.ts';
import { storedContents } from '../test/support/stored-contents.ts';

const fixtures = join(import.meta.dirname, '../test/store/fixtures');
const work = join(tmpdir(), 'lurelight-fixture');
const mail = join(work, 'mail');

async function fill({ call, core }: Engine): Promise<void> {
  await call('settings.set', { ownDomains: ['alderwick.example'], blocked: ['spam.example'] });
  await call('scan.start', { paths: [mail] });
  const request = { filter: {}, sort: 'worst', grouped: false, offset: 0, limit: 100 } as const;
  const { rows } = await call('messages.list', request);
  await call('messages.mark', { filter: { sha256s: [rows[0]!.sha256] }, label: 'phishing' });
  await call('messages.mark', { filter: { sha256s: [rows.at(-1)!.sha256] }, label: 'spam' });
  if (core.policy.isCase) await call('case.note', { text: 'Reported by reception.' });
}

async function save(file: string, use: (engine: Engine) => Promise<void>): Promise<void> {
  const engine = openEngine({ database: join(work, file) });
  await use(engine);
  const contents = await storedContents(engine);
  await engine.close();
  writeFileSync(join(fixtures, `${file}.gz`), gzipSync(readFileSync(join(work, file))));
  writeFileSync(join(fixtures, `${file}.json`), `${JSON.stringify(contents)}\n`);
}

mkdirSync(fixtures, { recursive: true });
mkdirSync(work);
try {
  mkdirSync(mail);
  copyFileSync(sampleMailbox, join(mail, 'sample.mbox'));
  writeFileSync(join(mail, 'broken.eml'), 'Not a message.');
  await save(`format-${currentFormat}.db`, fill);

  const caseFile = `format-${currentFormat}.lurecase`;
  const maker = openEngine({ database: '' });
  await maker.call('cases.create', {
    path: join(work, caseFile),
    name: 'Sample',
    examiner: 'A. Analyst',
    embeds: true,
  });
  await maker.close();
  await save(caseFile, fill);
} finally {
  rmSync(work, { recursive: true });
}
