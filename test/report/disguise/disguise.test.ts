import PostalMime from 'postal-mime';
import { describe, expect, it } from 'vitest';
import { disguiseKinds } from '../../../electron/contracts/evaluation.ts';
import { disguise } from '../../../electron/report/disguise/index.ts';

const words =
  'Please confirm your password because your mailbox storage expires tomorrow morning without further notice';
const target = 'https://login.lure.example/verify?id=1&step=2';
const page = `<html><head><style>.button{background:white}</style></head><body><p>${words} &amp; café</p><a class="button" href="${target.replace('&', '&amp;')}">Open</a></body></html>`;
const lure = Buffer.from(
  [
    'Authentication-Results: mx.office.example; spf=pass smtp.mailfrom=lure.example',
    'From: "Mailbox Support Centre" <desk@lure.example>',
    `Subject: ${words}`,
    'Content-Type: multipart/mixed; boundary=b',
    '',
    '--b',
    'Content-Type: text/html; charset=iso-8859-1',
    'Content-Transfer-Encoding: base64',
    '',
    Buffer.from(page, 'latin1').toString('base64'),
    '--b',
    'Content-Type: text/plain',
    'Content-Disposition: attachment; filename=notes.txt',
    '',
    words,
    '--b--',
    '',
  ].join('\r\n'),
);
const plain = Buffer.from(`Subject: Hello\n\n${words} <now> ${target}\n`);
const seeds = Array.from({ length: 30 }, (_, seed) => seed);
const read = async (...input: Parameters<typeof disguise>) =>
  PostalMime.parse(await disguise(...input));

describe.each(disguiseKinds)('%s', (kind) => {
  it('depends only on the message and the seed', async () => {
    expect(await disguise(lure, kind, { seed: 1 })).toEqual(
      await disguise(lure, kind, { seed: 1 }),
    );
    const bodies = await Promise.all(seeds.map((seed) => read(lure, kind, { seed })));
    expect(new Set(bodies.map(({ html }) => html)).size).toBeGreaterThan(5);
  });

  it('changes the body and keeps the envelope, styles and attachments', async () => {
    const original = await PostalMime.parse(lure);
    for (const seed of seeds) {
      const mail = await read(lure, kind, { seed });
      expect(mail.html).not.toBe(original.html);
      expect(mail.html).toContain('<style>.button{background:white}</style>');
      expect(mail.html).toContain(' &amp; ');
      expect(mail.from?.address).toBe('desk@lure.example');
      expect(mail.headers[0]).toEqual(original.headers[0]);
      expect(mail.attachments).toEqual(original.attachments);
    }
  });
});

it('leaves the words readable under invisible characters', async () => {
  const { subject, text } = await read(plain, 'invisible');
  const visible = (shown = '') => shown.replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  expect(text).not.toContain(words);
  expect(visible(text).trim()).toBe(`${words} <now> ${target}`);
  expect(visible(subject)).toBe('Hello');
});

it.each(['look-alike', 'invisible', 'split'] as const)('keeps links working: %s', async (kind) => {
  for (const seed of seeds) expect((await read(plain, kind, { seed })).text).toContain(target);
});

it('turns plain mail into a page to hide filler in, but not a text message', async () => {
  const mail = await read(plain, 'filler');
  expect(mail.html).toContain(`${words} &lt;now&gt;`);
  expect(mail.html).toMatch(/<span [^>]+>[^<]{400,}<\/span>/);
  expect((await read(plain, 'filler', { channel: 'sms' })).html).toBeUndefined();
});

it('writes links that a browser can follow', async () => {
  for (const seed of seeds) {
    const link = (await read(plain, 'urls', { seed })).text!.trim().split(' ').at(-1)!;
    expect(link).not.toBe(target);
    expect(new URL(link).hostname).toMatch(/^login\.lure\.example$|google|outlook|bing|^\w+\.\w+$/);
  }
});
