import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { parse } from 'csv-parse/sync';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import type { Filter } from '../../../electron/contracts/api/messages.ts';
import { exportFormats, type ExportFormat } from '../../../electron/contracts/export-formats.ts';
import { writeWhole } from '../../../electron/engine/exports/write-whole.ts';
import { openEngine } from '../../../electron/engine/index.ts';
import { sampleMailbox } from '../../../electron/engine/paths.ts';
import { mboxEntry } from '../../../electron/report/mbox.ts';
import {
  listed,
  lure,
  note,
  scratch,
  sha256Of as sha256,
  testEngine,
} from '../../support/engine.ts';
import { delivered } from '../../support/mail.ts';

const folder = fs.mkdtempSync(join(tmpdir(), 'lurelight-exports-'));
const at = (...names: string[]) => join(folder, ...names);
const engine = openEngine({ database: at('mail.db'), workers: 1 });
const save = (format: ExportFormat, name: string, filter: Filter = {}) =>
  engine.call('export.save', { format, filter, out: at(name) });
const saved = async (format: ExportFormat, filter?: Filter) => {
  await save(format, `out.${format}`, filter);
  return fs.readFileSync(at(`out.${format}`), 'utf8');
};

const awkward = Buffer.concat([
  delivered({
    subject: 'Café minutes',
    text: 'From here on\r\n>From there\r\nFrom a@b Mon Jan  1 00:00:00 2024\r\n',
  }),
  Buffer.from([0xe9, 0xff, 0x0d, 0x0a]),
]);
const notes = Array.from({ length: 30 }, (_, index) => delivered({ text: `Note ${index}\r\n` }));
const vanishing = delivered({
  from: 'desk@gone.example',
  subject: 'Soon gone',
  text: 'Collect the parcel.',
});
const only = (...messages: Uint8Array[]) => ({ sha256s: messages.map(sha256) });

beforeAll(async () => {
  fs.mkdirSync(at('mail'));
  fs.copyFileSync(sampleMailbox, at('mail/sample.mbox'));
  fs.writeFileSync(at('mail/awkward.eml'), awkward);
  fs.writeFileSync(at('mail/copy.eml'), awkward);
  fs.writeFileSync(at('mail/gone.eml'), vanishing);
  fs.writeFileSync(
    at('mail/notes.mbox.gz'),
    gzipSync(Buffer.concat(notes.map((mail) => mboxEntry(mail, 0)))),
  );
  await engine.call('scan.start', { paths: [at('mail')] });
  await engine.call('messages.mark', { filter: only(vanishing), label: 'phishing' });
  fs.rmSync(at('mail/gone.eml'));
});
afterAll(async () => {
  await engine.close();
  fs.rmSync(folder, { recursive: true });
});

describe('rows', () => {
  it('are one for each copy, the same in CSV, JSON and JSON Lines', async () => {
    const [source] = await engine.call('sources.list', {});
    const json = JSON.parse(await saved('json')) as Record<string, unknown>[];
    const csv = parse(await saved('csv'), { bom: true, columns: true }) as typeof json;
    const lines = (await saved('jsonl')).trim().split('\n');
    const key = ({ path, index, verdict, subject }: (typeof json)[0]) => [
      path,
      Number(index),
      verdict,
      subject,
    ];
    expect(json).toHaveLength(source!.found);
    expect(csv.map(key)).toEqual(json.map(key));
    expect(lines.map((line) => JSON.parse(line))).toEqual(json);
  });

  it('follow the filter and the user’s decisions', async () => {
    expect(JSON.parse(await saved('json', only(vanishing)))).toMatchObject([
      { verdict: 'phishing', decision: 'phishing' },
    ]);
    expect(JSON.parse(await saved('json', { search: 'nowhere-to-be-found' }))).toEqual([]);
  });
});

describe('the report', () => {
  it('has the totals, charts and highlighted evidence, and refers to nothing outside itself', async () => {
    const { verdicts } = await engine.call('messages.overview', {});
    const page = await saved('html');
    expect(page).toContain(`<b>${verdicts.phishing}</b>Phishing`);
    expect(page).toMatch(/messages dated \d+ \w+ 2026 to \d+ Dec 2026/);
    expect(page).toMatch(/<svg[^]*<blockquote>[^]*<mark>/);
    expect(page).toContain('paypa1[.]example');
    expect(page).not.toMatch(/https?:\/\/|<(?:a|img|script|link)\b/);
  });

  it('defangs links in senders’ and attachments’ names too', async () => {
    const { write, path } = scratch();
    const from = '"https://name.example/a" <desk@paypa1.example>';
    const files = [
      { name: 'www.file.example.pdf', type: 'application/pdf', content: '%PDF-1.7 cut' },
    ];
    const mail = [lure(1, { files }), note(1, { from })];
    const other = testEngine();
    await other.call('scan.start', { paths: mail.map((one, at) => write(`${at}.eml`, one)) });
    await other.call('messages.mark', { filter: { sha256s: [sha256(mail[1]!)] }, label: 'spam' });
    const filter = { sha256s: mail.map(sha256) };
    await other.call('export.save', { format: 'html', filter, out: path('a.html') });
    const page = fs.readFileSync(path('a.html'), 'utf8');
    expect(page).toContain('hxxps://name[.]example/a');
    expect(page).toContain('www[.]file[.]example');
    expect(page).not.toMatch(/https?:\/\/|www\./);
  });

  it('says when it is partial, and when an original has gone', async () => {
    const page = (await saved('html', only(vanishing))).replace(/\s+/g, ' ');
    expect(page).toContain('among 1 chosen message');
    expect(page).toContain('The original is no longer at hand');
  });
});

describe('original messages', () => {
  it('are saved byte for byte, singly or into a folder, which can be filled again', async () => {
    await save('eml', 'one.eml', only(awkward));
    expect(fs.readFileSync(at('one.eml'))).toEqual(awkward);
    await save('eml', 'many', only(awkward));
    expect(await save('eml', 'many', only(awkward, ...notes))).toEqual({
      messages: 31,
      problems: [],
    });
    const files = fs.readdirSync(at('many')).map((name) => fs.readFileSync(at('many', name)));
    expect(files.map(sha256).sort()).toEqual([awkward, ...notes].map(sha256).sort());
    await expect(save('eml', 'two.eml', only(...notes))).rejects.toThrow('30 messages match');
  });

  it('come back from an mbox with the same hashes', async () => {
    await save('mbox', 'round.mbox', only(awkward, ...notes));
    const other = testEngine();
    await other.call('scan.start', { paths: [at('round.mbox')] });
    const rows = await listed(other);
    expect(rows.map((row) => row.sha256).sort()).toEqual([awkward, ...notes].map(sha256).sort());
  });

  it('are reported when they can no longer be read', async () => {
    const { messages, problems } = await save('mbox', 'part.mbox', only(awkward, vanishing));
    expect([messages, problems]).toEqual([1, [expect.stringContaining('gone.eml')]]);
    await expect(save('mbox', 'none.mbox', only(vanishing))).rejects.toThrow(
      'Nothing was exported',
    );
    expect(fs.existsSync(at('none.mbox'))).toBe(false);
  });
});

describe('the target', () => {
  it.each(exportFormats)('is never a source or the database: %s', async (format) => {
    const link = `link-${format}.eml`;
    fs.symlinkSync(at('mail/awkward.eml'), at(link));
    for (const name of ['mail/awkward.eml', link, 'mail.db']) {
      await expect(save(format, name, only(awkward))).rejects.toThrow(/left as it is|in the way/);
    }
    expect(fs.readFileSync(at('mail/awkward.eml'))).toEqual(awkward);
  });

  it('is never another mailbox, a folder or a missing place', async () => {
    fs.writeFileSync(at('precious.mbox'), 'From me');
    await expect(save('mbox', 'precious.mbox')).rejects.toThrow('may hold mail');
    await expect(save('csv', 'mail')).rejects.toThrow('not an ordinary file');
    await expect(save('csv', 'nowhere/a.csv')).rejects.toThrow('its folder does not exist');
  });

  it('is left as it was by a cancelled or failed export', async () => {
    fs.mkdirSync(at('kept'));
    fs.writeFileSync(at('kept/a.csv'), 'earlier');
    const cancelled = save('csv', 'kept/a.csv').catch((error: Error) => error.message);
    await engine.call('export.cancel', {});
    expect(await cancelled).toBe('The export was cancelled.');

    function* filling() {
      yield 'half';
      throw Object.assign(new Error(), { code: 'ENOSPC' });
    }
    await expect(writeWhole(at('kept/a.csv'), filling())).rejects.toThrow('the disk is full');
    expect(fs.readdirSync(at('kept'))).toEqual(['a.csv']);
    expect(fs.readFileSync(at('kept/a.csv'), 'utf8')).toBe('earlier');
  });
});
