import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { expandUidSet, uidSet } from '../../../electron/sources/imap/uid-set.ts';
import { folderUrl, parseImapUrl } from '../../../electron/sources/imap/url.ts';

it.each([
  ['imaps://ann@Mail.Example', { user: 'ann', host: 'mail.example', port: 993, folder: '' }],
  ['imaps://ann@a.example@b.example:10993/', { user: 'ann@a.example', port: 10993, folder: '' }],
  [
    'imaps://ann%40a.example@[::1]/A/B%20C/',
    { user: 'ann@a.example', host: '::1', folder: 'A/B C' },
  ],
  ['imaps://ann@b.example/#shared/bob@a.example/100%', { folder: '#shared/bob@a.example/100%' }],
])('reads %s', (url, expected) => {
  expect(parseImapUrl(url)).toMatchObject(expected);
});

it.each([
  ['imap://ann@b.example', 'only read over TLS'],
  ['imaps://b.example', 'imaps://user@host'],
  ['imaps://ann@b.example:99999', 'imaps://user@host'],
  ['imaps://ann:hunter2@b.example', 'LURELIGHT_PASSWORD'],
  ['imaps://ann:hunter2/x@b.example', 'imaps://user@host'],
])('refuses %s without repeating it', (url, words) => {
  expect(() => parseImapUrl(url)).toThrow(words);
  expect(() => parseImapUrl(url)).not.toThrow('hunter2');
});

it('reads back any folder’s URL', async () => {
  const name = fc.string({ unit: 'grapheme', minLength: 1 });
  const folder = name.filter((text) => !text.endsWith('/'));
  await fc.assert(
    fc.property(name, folder, fc.integer({ min: 1, max: 65535 }), (user, path, port) => {
      const mailbox = { user, host: 'mail.example', port };
      expect(parseImapUrl(folderUrl(mailbox, path))).toEqual({ ...mailbox, folder: path });
    }),
    { seed: 1 },
  );
});

it('writes UIDs as ranges that span no other UID', () => {
  expect(uidSet([10, 9, 3, 1, 2, 2, 7])).toBe('1:3,7,9:10');
  expect(expandUidSet('1:3,7,10:9', 6)).toEqual([1, 2, 3, 7, 9, 10]);
  expect(expandUidSet('1:4294967295', 6)).toBeNull();
});
