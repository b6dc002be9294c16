import { appendFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { limits } from '../../electron/contracts/limits.ts';
import { openFile } from '../../electron/sources/input.ts';
import { readItems } from '../../electron/sources/mbox/index.ts';
import { letter, mbox, separator } from '../support/archives/containers.ts';
import { readAll, readFile, writeTree } from './harness.ts';

const two = [letter('One', 'From here on\n>From there\n\n'), letter('Two')];

describe('splitting', () => {
  it('gives back each message byte for byte, wherever the chunks end', async () => {
    const line = fc.constantFrom('', 'Text', '>From x', 'From: a@b.example', 'é', separator.trim());
    const body = fc.array(line, { size: 'medium' }).map((lines) => `${lines.join('\n')}\n`);
    const file = openFile(import.meta.filename, 'x.mbox');
    const property = fc.asyncProperty(
      fc.array(body, { minLength: 1 }),
      fc.integer({ min: 1, max: 3000 }),
      async (bodies, step) => {
        const messages = bodies.map((text, at) =>
          letter(`No. ${at}`, text.repeat(1 + (at % 3) * 10)),
        );
        const head = Buffer.from(mbox(messages));
        const chunks = () =>
          Array.from({ length: Math.ceil(head.length / step) }, (_, at) =>
            head.subarray(at * step, (at + 1) * step),
          );
        const read = [];
        for await (const item of readItems({ ...file, head, chunks }))
          read.push('bytes' in item && Buffer.from(item.bytes).toString());
        expect(read).toEqual(messages);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it.each([
    'From Russia with love\n',
    'From Russia with love\nYear: 1963\nRating: good\n',
    'From the archive:\nFrom: bob@elm.example\nSubject: Old news\n',
    'From 10:30 to 11:00\nRoom: 4\nDate: Monday\n',
    `${separator}is how such a line looks.\n`,
  ])('keeps an unescaped line with its message: %j', async (lines) => {
    const first = letter('One', `Hello\n\n${lines}\nBye\n`);
    const { texts } = await readFile('a.mbox', `${separator}${first}\n${mbox([letter('Two')])}`);
    expect(texts).toEqual([first, letter('Two')]);
  });

  it.each([
    'From \n',
    'From -\n',
    'From - Tue Dec 01 10:00:00 2026\n',
    'From 1844347792267117879@xxx Tue Dec 01 10:00:00 +0000 2026\n',
    'From ann at quarrylane.example  Tue Dec  1 10:00:00 2026\n',
    'From ???@??? Tue Dec 01 10:00:00 2026\n',
    'From - Tue Dec 01 10:00:00 2026\n>From - Tue Dec 01 10:00:00 2026\n',
  ])('takes %j for a separator', async (line) => {
    expect((await readFile('Inbox', mbox(two, line))).texts).toEqual(two);
  });

  it('needs no empty line before a separator', async () => {
    const { texts } = await readFile('a', `From -\n${letter('One')}From -\n${letter('Two')}`);
    expect(texts).toEqual([letter('One'), letter('Two')]);
  });

  it.each(['\r\n', '\r'])('reads lines that end in %j', async (ending) => {
    const { texts } = await readFile('a', mbox(two).replaceAll('\n', ending));
    expect(texts).toEqual(two.map((text) => text.replaceAll('\n', ending)));
  });

  it.each([
    ['a byte-order mark', Buffer.from(`\ufeff${mbox(two)}`)],
    ['UTF-16', Buffer.from(`\ufeff${mbox(two)}`, 'utf16le')],
    ['gzip', gzipSync(mbox(two))],
    ['empty lines first', `\n\n${mbox(two)}`],
    ['no first separator', mbox(two).slice(separator.length)],
  ])('reads a file with %s', async (_, content) => {
    expect((await readFile('a.mbox', content)).texts).toEqual(two);
  });

  it('believes Content-Length only if it lands on a separator', async () => {
    const quoted = `As filed:\n\n${mbox([letter('Inner')])}`;
    const outer = (length: number) => letter('Outer', quoted, `Content-Length: ${length}\n`);
    const file = (length: number) => `${separator}${outer(length)}\n${mbox([letter('Last')])}`;
    expect((await readFile('a', file(quoted.length))).texts).toEqual([
      outer(quoted.length),
      letter('Last'),
    ]);
    for (const wrong of [quoted.length - 9, quoted.length + 20, 1e8]) {
      expect((await readFile('a', file(wrong))).subjects()).toEqual(['Outer', 'Inner', 'Last']);
    }
  });

  it('gives a row to messages that have few headers or none', async () => {
    const messages = [
      'Subject: \nContent-Type: text/plain\n\nHi\n',
      '\nOnly a body\n',
      '\0\x01\x02\n',
      letter('Last'),
    ];
    expect((await readFile('a', mbox(messages))).texts).toEqual(messages);
  });
});

describe('marks', () => {
  const takeout = 'From 1844347792267117879@xxx Tue Dec 01 10:00:00 +0000 2026\n';

  it('reads Takeout labels, folded, quoted and encoded', async () => {
    const labels = 'X-GM-THRID: 1\nX-Gmail-Labels: Sent,"Tax, 2026",\n =?UTF-8?Q?B=C3=BCro?=\n';
    const { locations } = await readFile(
      'All mail.mbox',
      mbox([letter('One', 'Hi\n', labels)], takeout),
    );
    expect(locations[0]).toMatchObject({ labels: ['Sent', 'Tax, 2026', 'Büro'], flags: ['sent'] });
  });

  it('ignores labels that the sender wrote', async () => {
    const forged = letter('One', 'Hi\n', 'X-Gmail-Labels: Sent\n');
    const file = mbox([forged]) + mbox([`X-Gmail-Labels: Inbox\n${forged}`], takeout);
    expect((await readFile('a.mbox', file)).locations.map(({ flags }) => flags)).toEqual([[], []]);
  });

  it('marks what Thunderbird deleted but did not compact, and what it only half fetched', async () => {
    const marked = (status: string, status2: string) =>
      letter('One', 'Hi\n', `X-Mozilla-Status: ${status}\nX-Mozilla-Status2: ${status2}\n`);
    const messages = [
      marked('0001', '00000000'),
      marked('0009', '00000000'),
      marked('0001', '00200000'),
      marked('0400', '00000000'),
    ];
    const { readable } = await readFile('Inbox', mbox(messages, 'From - \n'));
    expect(readable.map(({ location }) => location.flags)).toEqual([
      [],
      ['deleted'],
      ['deleted'],
      [],
    ]);
    expect(readable.map(({ gaps }) => gaps.length)).toEqual([0, 0, 0, 1]);
  });
});

describe('large and damaged files', () => {
  it('passes an oversized message in bounded memory, and reads on', async () => {
    const path = join(writeTree({ 'a.mbox': mbox([letter('Padded')]) }), 'a.mbox');
    truncateSync(path, limits.messageBytes * 4);
    appendFileSync(path, `\n\n${mbox([letter('After')])}`);
    const before = process.resourceUsage().maxRSS;
    const { unreadable, subjects } = await readAll(path);
    expect(unreadable.map(({ problem }) => problem)).toEqual([expect.stringContaining('200 MB')]);
    expect(subjects()).toEqual(['After']);
    expect((process.resourceUsage().maxRSS - before) * 1024).toBeLessThan(
      limits.messageBytes * 3.5,
    );
  });

  it('reads a cut gzip file as far as it goes, and says that it is cut', async () => {
    const messages = Array.from({ length: 40 }, (_, at) => letter(`No. ${at}`));
    const { readable, problems } = await readFile(
      'a.mbox.gz',
      gzipSync(mbox(messages), { level: 0 }).subarray(0, 3000),
    );
    expect(readable).toHaveLength(18);
    expect(readable.at(-1)!.gaps).toEqual(['The file breaks off within this message.']);
    expect(problems).toEqual([expect.stringContaining('incomplete')]);
  });
});
