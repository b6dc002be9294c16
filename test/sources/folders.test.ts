import { readdirSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { findContainers, readMessageAt } from '../../electron/sources/index.ts';
import { readLabelled } from '../../electron/sources/labelled.ts';
import { emlx, letter, mbox, zip64 } from '../support/archives/containers.ts';
import { readAll, readFile, readTree, writeTree } from './harness.ts';

describe('.eml files', () => {
  const clean = letter('Café', 'Grüße\n');

  it.each([
    ['a byte-order mark', Buffer.from(`\ufeff${clean}`)],
    ['UTF-16LE', Buffer.from(`\ufeff${clean}`, 'utf16le')],
    ['UTF-16BE', Buffer.from(`\ufeff${clean}`, 'utf16le').swap16()],
    [
      'UTF-16 under a legacy label',
      Buffer.from(`\ufeffContent-Type: text/plain; charset="iso-8859-1"\n${clean}`, 'utf16le'),
    ],
    [
      'UTF-16 under its own label',
      Buffer.from(`\ufeffContent-Type: text/plain; charset=utf-16\n${clean}`, 'utf16le'),
    ],
    ['CR line endings', clean.replaceAll('\n', '\r')],
    ['a junk first line', `Microsoft Mail Internet Headers Version 2.0\n${clean}`],
    ['a junk line among the headers', clean.replace('Subject', 'no colon here\nSubject')],
    ['Windows-1252', Buffer.from(clean, 'latin1')],
  ])('reads one with %s, under any name', async (_, content) => {
    const [message] = (await readFile('saved.txt', content)).parsed();
    expect([message!.from.address, message!.subject.shown, message!.body.shown]).toEqual([
      'ann@quarrylane.example',
      'Café',
      'Grüße',
    ]);
  });

  it('keeps every copy, and messages that share a Message-ID', async () => {
    const same = (body: string) => letter('Hi', body, 'Message-ID: <1@quarrylane.example>\n');
    const { texts } = await readTree({
      'a/1.eml': same('A'),
      'b/1.eml': same('A'),
      'b/2.eml': same('B'),
    });
    expect(texts).toEqual([same('A'), same('A'), same('B')]);
  });
});

describe('mail programs’ folders', () => {
  const places = async (files: Record<string, string>) => {
    const { locations, problems, unreadable } = await readTree(files);
    expect([...problems, ...unreadable]).toEqual([]);
    return locations.map(({ folder, flags }) => [folder, ...flags].join(' '));
  };

  it('reads a Thunderbird profile', async () => {
    const box = mbox([letter('Hi')]);
    const files = {
      Inbox: box,
      'Inbox.msf': '// mork',
      'Inbox.sbd/Bills': box,
      Sent: box,
      Trash: '',
      'Trash.msf': '',
      'prefs.js': 'user_pref();',
    };
    expect(await places(files)).toEqual(['mail/Inbox', 'mail/Inbox/Bills', 'mail/Sent sent']);
  });

  it('reads a Maildir, but not what is still being delivered', async () => {
    const names = [
      '.Sent/cur/1700000001.a:2,S',
      'cur/1700000002.a;2,ST',
      'new/1700000003.a',
      'tmp/1700000004.a',
    ];
    const files = Object.fromEntries(names.map((name) => [name, letter('Hi')]));
    const indexes = { 'dovecot-uidlist': '3 V1', 'dovecot.index.cache': letter('Cached') };
    expect(await places({ ...files, ...indexes })).toEqual([
      'mail/Sent sent',
      'mail deleted',
      'mail',
    ]);
  });

  it('reads mail whose name only resembles an index’s or a database’s', async () => {
    const names = ['Dovecot password expiry.eml', 'dovecot/1.eml', 'van-der-wal/1.eml'];
    const files = Object.fromEntries(names.map((name) => [name, letter('Hi')]));
    expect(await places(files)).toEqual(['mail', 'mail/dovecot', 'mail/van-der-wal']);
  });

  it('looks inside Apple Mail’s exports and its store', async () => {
    const store = 'Sent Messages.mbox/0A1B2C3D-0000-4000-8000-0123456789AB/Data/1/Messages';
    const files = {
      'Inbox.mbox/mbox': mbox([letter('Hi')]),
      'Inbox.mbox/table_of_contents': '\0\r',
      [`${store}/7.emlx`]: emlx(letter('Hi'), 2),
    };
    expect(await places(files)).toEqual(['mail/Inbox', 'mail/Sent Messages sent deleted']);
  });

  it('takes no file’s name, and no part of a folder’s, for a Sent folder', async () => {
    expect(
      await places({ 'sent.eml': letter('Hi'), 'Sent by customers/1.eml': letter('Hi') }),
    ).toEqual(['mail/Sent by customers', 'mail']);
  });
});

describe('.partial.emlx files', () => {
  const stub = (name: string) =>
    `--b\nContent-Type: application/pdf; name=${name}\nX-Apple-Content-Length: 8\n\n\n`;
  const message = letter(
    'Bills',
    `--b\n\nBoth attached.\n${stub('a.pdf')}${stub('b.pdf')}--b--\n`,
    'Content-Type: multipart/mixed; boundary=b\n',
  );
  const files = {
    'Data/Messages/7.partial.emlx': emlx(message),
    'Data/Attachments/7/2/Renamed.eml': letter('First'),
  };

  it.each([
    ['on disk', files],
    ['in a zip', { 'store.zip': zip64(files) }],
  ])('puts back the parts that it finds %s, and names the shortfall', async (_, tree) => {
    const { readable, parsed } = await readTree(tree);
    expect(readable.map(({ gaps }) => gaps)).toEqual([[expect.stringContaining('missing')]]);
    expect(parsed()[0]!.body.shown).toBe('Both attached.');
    expect(
      parsed()[0]!.attachments.map(({ content }) => Buffer.from(content).toString().trim()),
    ).toEqual([letter('First').trim(), '']);
  });

  it('does not rely on the byte count', async () => {
    const { texts } = await readFile('7.emlx', emlx(letter('Hi')).replaceAll('\n', '\r\n'));
    expect(texts).toEqual([letter('Hi').replaceAll('\n', '\r\n')]);
  });
});

describe('nothing lost', () => {
  it('reads mail that an archive files under Attachments by year and month', async () => {
    const { texts } = await readTree({
      'a.zip': zip64({ 'Attachments/2024/11/a.eml': letter('Hi') }),
    });
    expect(texts).toEqual([letter('Hi')]);
  });

  it('passes over other files, but reports those that might hold mail', async () => {
    const root = writeTree({
      'good.eml': letter('Hi'),
      'notes.txt': 'Message\nTo do: shop',
      'photo.jpg': '\xff\xd8',
      '._good.eml': '\0\x05',
      'prices.csv': 'item,price\n',
      'empty.eml': '',
      'noise.msg': '\0\0\0',
      'noise.pst': '\0\0\0',
      'more.7z': Buffer.from('377abcaf271c', 'hex'),
      Inbox: '\0\0',
      'Inbox.msf': '',
    });
    symlinkSync(join(root, 'gone'), join(root, 'link.mbox'));
    symlinkSync(root, join(root, 'loop'));
    const { readable, unreadable, problems } = await readAll(root);
    expect(readable).toHaveLength(1);
    expect(unreadable.map(({ problem }) => problem)).toEqual([
      'The file is empty.',
      expect.stringContaining('not mail'),
    ]);
    expect(problems).toEqual(
      [
        /^Inbox: It is not mail/,
        /^link.mbox: No such file/,
        /^more.7z: .*extract/,
        /^noise.pst: It is not mail/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
  });

  it.each([
    ['missing.mbox', 'No such file'],
    ['empty.mbox', 'is empty'],
    ['photo.jpg', 'not mail'],
    ['', 'holds no mail'],
  ])('refuses %j and names the cause', async (name, cause) => {
    const root = writeTree({ 'photo.jpg': '\xff\xd8', ...(name && { 'empty.mbox': '' }) });
    await expect(readAll(join(root, name))).rejects.toThrow(cause);
  });

  it('never opens a database that is in use', async () => {
    const { locations } = await readTree({
      'a.eml': letter('Hi'),
      own: letter('Hi'),
      'own-wal': letter('Hi'),
      'own-shm': letter('Hi'),
    });
    expect(locations).toHaveLength(1);
  });

  it('leaves its sources untouched, and notices when they change or go', async () => {
    const root = writeTree({ 'a.mbox': mbox([letter('One'), letter('Two')]) });
    const path = join(root, 'a.mbox');
    const stamp = async () => (await Array.fromAsync(findContainers(path)))[0]!.stamp;
    const [first, changed] = [await stamp(), statSync(path).ctimeMs];
    const { locations } = await readAll(root);
    expect([readdirSync(root), statSync(path).ctimeMs, await stamp()]).toEqual([
      ['a.mbox'],
      changed,
      first,
    ]);
    writeFileSync(path, mbox([letter('One')]));
    expect(await stamp()).not.toBe(first);
    await expect(readMessageAt(locations[1]!)).rejects.toThrow('has changed');
    rmSync(path);
    await expect(readMessageAt(locations[1]!)).rejects.toThrow('No such file');
  });
});

describe('labelled folders', () => {
  it('takes labels from folders and from file names', async () => {
    const box = mbox([letter('Hi')]);
    const root = writeTree({
      'office/Phishing/1.eml': letter('Hi'),
      'pot.fraud.mbox': box,
      'sms-bank.legitimate.mbox': box,
      'spam/1.eml': letter('Hi'),
    });
    const found = await Array.fromAsync(readLabelled(root));
    expect(
      found.map((one) =>
        [one.source, one.label, one.fineLabel, 'channel' in one && one.channel].join(' '),
      ),
    ).toEqual([
      'office phishing phishing mail',
      'pot phishing fraud mail',
      'sms-bank legitimate legitimate sms',
      'mail spam spam mail',
    ]);
  });

  it('refuses mail without a label', async () => {
    await expect(
      Array.fromAsync(readLabelled(writeTree({ '1.eml': letter('Hi') }))),
    ).rejects.toThrow('no label');
  });
});
