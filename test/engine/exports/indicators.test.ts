import { hash } from 'node:crypto';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { openEngine } from '../../../electron/engine/index.ts';
import { card, compose, type Draft } from '../../../scripts/sample/compose.ts';

const folder = mkdtempSync(join(tmpdir(), 'lurelight-indicators-'));
const engine = openEngine({ database: '', workers: 1 });
afterAll(async () => {
  await engine.close();
  rmSync(folder, { recursive: true });
});

async function exported(
  draft: Draft,
  format: 'indicators' | 'stix',
  label: 'phishing' | 'legitimate' = 'phishing',
) {
  const mail = compose(draft);
  const filter = { sha256s: [hash('sha256', mail)] };
  const [path, out] = [join(folder, `${filter.sha256s[0]}.eml`), join(folder, 'out')];
  writeFileSync(path, mail);
  await engine.call('scan.start', { paths: [path] });
  await engine.call('messages.mark', { filter, label });
  await engine.call('export.save', { filter, format, out });
  return readFileSync(out, 'utf8');
}
const listed = async (draft: Draft, label?: 'legitimate') =>
  (await exported(draft, 'indicators', label)).split('\n').filter((line) => /^[^#]/.test(line));

const target = "https://login.lure.example/it's";
const lure: Draft = {
  from: 'PayPal <service@paypa1.example>',
  subject: 'Your account has been limited',
  proof: 'unsigned',
  headers: { 'Reply-To': 'lure.desk.example@gmail.com' },
  html: `${card({
    brand: 'PayPal',
    colour: '#003087',
    heading: 'Verify your account',
    paragraphs: [
      'Your account will be suspended within 24 hours. Sign in and confirm your password.',
    ],
    button: [
      'Verify now',
      `https://eur01.safelinks.protection.outlook.com/?url=${encodeURIComponent(target)}`,
    ],
    footer: 'PayPal',
  })}<a href="https://www.paypal.com/privacy">Privacy</a> <a href="https://bit.ly/lure-example">Help</a>
  <a href="http://192.0.2.7/a">More</a> <a href="http://192.168.0.1/">Router</a>`,
  files: [{ name: 'form.txt', type: 'application/octet-stream', content: 'Card number:' }],
};

it('lists the attacker’s own things defanged, and nothing that is shared or genuine', async () => {
  expect(await listed(lure)).toEqual([
    'lure[.]desk[.]example[@]gmail[.]com',
    'service[@]paypa1[.]example',
    'login[.]lure[.]example',
    'paypa1[.]example',
    'hxxp://192[.]0[.]2[.]7/a',
    'hxxps://bit[.]ly/lure-example',
    "hxxps://login[.]lure[.]example/it's",
    '192[.]0[.]2[.]7',
    expect.stringMatching(/^203\[\.\]0\[\.\]113\[\.\]\d+$/),
    hash('sha256', 'Card number:'),
  ]);
});

it('leaves out a forged sender, the user’s own domain and mail without a warning', async () => {
  await engine.call('settings.set', { ownDomains: ['office.example'] });
  const forged: Draft = {
    from: 'ann@victim.example',
    subject: 'Hi',
    proof: 'forged',
    text: 'https://www.office.example/a',
  };
  expect(await listed(forged)).toEqual([expect.stringMatching(/^203/)]);
  expect(await listed({ ...lure, subject: 'Genuine after all' }, 'legitimate')).toEqual([]);
});

it('leaves out the domain that the user sends from, unless it is free mail', async () => {
  mkdirSync(join(folder, 'mail/Sent'), { recursive: true });
  for (const from of ['sam@quarry.example', 'sam.example@gmail.com']) {
    const sent = compose({ from, subject: 'Minutes', text: 'Attached.' });
    writeFileSync(join(folder, 'mail/Sent', `${from}.eml`), sent);
  }
  await engine.call('scan.start', { paths: [join(folder, 'mail')] });
  const values = await listed({ ...lure, from: 'tom@quarry.example' });
  expect(values).toContain('lure[.]desk[.]example[@]gmail[.]com');
  expect(values.join()).not.toContain('quarry');
});

it('names a forwarded lure, not the person who reported it', async () => {
  const values = await listed({
    from: 'Ann <ann@reporter.example>',
    subject: 'Is this real?',
    text: 'It came this morning. https://www.reporter.example/ann',
    files: [{ name: 'lure.eml', type: 'message/rfc822', content: compose(lure) }],
  });
  expect(values).toContain('service[@]paypa1[.]example');
  expect(values.join()).not.toMatch(/reporter|198/);
});

it('writes STIX patterns with live, escaped values', async () => {
  const { type, objects } = JSON.parse(await exported(lure, 'stix'));
  const [author, ...indicators] = objects as Record<string, string>[];
  expect(type).toBe('bundle');
  expect(indicators.map(({ pattern }) => pattern)).toEqual(
    expect.arrayContaining([
      "[email-addr:value = 'service@paypa1.example']",
      "[url:value = 'https://login.lure.example/it\\'s']",
      "[ipv4-addr:value = '192.0.2.7']",
      `[file:hashes.'SHA-256' = '${hash('sha256', 'Card number:')}']`,
    ]),
  );
  for (const indicator of indicators) {
    expect(indicator).toMatchObject({ spec_version: '2.1', created_by_ref: author!.id });
  }
});
