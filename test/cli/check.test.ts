import { expect, test } from 'vitest';
import { zip64 } from '../support/archives/containers.ts';
import { lure, lurelight, mbox, note, scratch } from '../support/engine.ts';

test('explains a piped message', async () => {
  const { code, out } = await lurelight(['check', '--fail-on', 'phishing'], { input: lure(1) });
  expect(code).toBe(1);
  expect(out).toMatch(
    /^phishing: Credential theft.*\nFrom: PayPal.*\nSubject: .*\n(  - .*\n){2,5}Do not/,
  );
});

test('gives the row that a scan gives', async () => {
  const path = scratch().write('a.eml', note(1));
  const [checked] = (await lurelight(['check', '--format', 'jsonl'], { input: note(1) })).rows();
  const [scanned] = (await lurelight(['scan', path, '--format', 'jsonl'])).rows();
  expect(checked).toEqual({ ...scanned, path: '-', folder: '' });
});

test('reads a text message, also as Windows saves it', async () => {
  const text =
    'Your parcel is held. Pay the £2 fee now to release it: http://royal-mai1-fee.example/pay';
  const rows = [];
  for (const input of [
    text,
    Buffer.from(`\ufeff${text}`, 'utf16le'),
    Buffer.from(text, 'latin1'),
  ]) {
    const [row] = (await lurelight(['check', '--sms', '--format', 'jsonl'], { input })).rows();
    rows.push({ ...row, sha256: '' });
  }
  expect(rows[0]!.verdict).toMatch(/phishing|suspicious/);
  expect(rows.slice(1)).toEqual([rows[0], rows[0]]);
});

test('reads a named file, and says when there is none', async () => {
  const path = scratch().write('a.mbox', mbox([lure(1)]));
  const rows = (await lurelight(['check', path, '--format', 'jsonl'])).rows();
  expect(rows).toMatchObject([{ path, verdict: 'phishing' }]);
  expect((await lurelight(['check', `${path}x`])).err).toContain('no such file');
});

test('refuses several messages, where a good first one would hide a lure', async () => {
  for (const input of [mbox([note(1), lure(1)]), zip64({ 'a.eml': note(1), 'b.eml': lure(1) })]) {
    expect(await lurelight(['check'], { input })).toMatchObject({
      code: 2,
      out: '',
      err: expect.stringContaining('more than one message'),
    });
  }
});

test('a text may begin with From', async () => {
  const input = 'From your bank: verify your account now at http://paypa1.example/verify';
  expect((await lurelight(['check', '--fail-on', 'suspicious'], { input })).code).toBe(1);
});

test('empty input is an error, not a clean verdict', async () => {
  expect(await lurelight(['check'], { input: ' \n' })).toMatchObject({
    code: 2,
    out: '',
    err: 'lurelight: There is nothing to check.\n',
  });
});
