import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { letter, mbox, tar, zip64 } from '../support/archives/containers.ts';
import { readFile } from './harness.ts';

const long = letter('Long', 'A line of text.\n'.repeat(200_000));
const takeout = {
  'Takeout/archive_browser.html': '<html>'.repeat(50_000),
  'Takeout/Mail/All mail.mbox': mbox([letter('One'), long, letter('Two')]),
  'Takeout/Mail/Sent.mbox': mbox([letter('Three')]),
  '__MACOSX/Takeout/._saved.eml': '\0\x05',
};

it.each([
  ['zip', async () => zip64(takeout)],
  ['uncompressed zip', async () => zip64(takeout, { method: 0 })],
  ['tar', () => tar(takeout)],
  ['tgz', async () => gzipSync(await tar(takeout))],
  ['zip within a tgz', async () => gzipSync(await tar({ 'part.zip': zip64(takeout) }))],
])('reads Takeout as a %s', async (_, pack) => {
  const { subjects, locations, problems } = await readFile('takeout', await pack());
  expect(subjects()).toEqual(['One', 'Long', 'Two', 'Three']);
  expect(locations.map(({ index }) => index)).toEqual([0, 1, 2, 3]);
  expect(locations[3]).toMatchObject({ folder: 'Takeout/Mail/Sent', flags: ['sent'] });
  expect(problems).toEqual([]);
});

it('loses only the entry that is damaged', async () => {
  const archive = zip64(
    { '1.eml': letter('One'), '2.eml': letter('Two'), '3.eml': letter('Three') },
    { method: 0 },
  );
  archive.write('Owt', archive.indexOf('Two'));
  const { subjects, unreadable } = await readFile('a.zip', archive);
  expect(subjects()).toEqual(['One', 'Three']);
  expect(unreadable).toMatchObject([
    { location: { index: 1 }, problem: expect.stringContaining('checksum') },
  ]);
});

it('reads a cut tgz as far as it goes', async () => {
  const archive = gzipSync(await tar(takeout), { level: 0 }).subarray(0, 2_000_000);
  const { subjects, problems } = await readFile('a.tgz', archive);
  expect(subjects()).toEqual(['One', 'Long']);
  expect(problems).toEqual([expect.stringContaining('incomplete')]);
});

it.each([
  ['a password', zip64({ 'a.mbox': 'x' }, { flags: 1 }), 'password'],
  ['another compression', zip64({ 'a.mbox': 'x' }, { method: 14 }), 'extract it first'],
  ['no end', zip64(takeout).subarray(0, 2000), 'incomplete'],
  ['no mail', zip64({ 'a.txt': 'Hello' }), 'holds no mail'],
  [
    'endless nesting',
    [1, 2, 3, 4, 5].reduce<Buffer>((inner) => zip64({ 'a.zip': inner }), zip64(takeout)),
    'more than 4',
  ],
])('names the cause for a zip with %s', async (_, archive, cause) => {
  expect((await readFile('a.zip', archive)).problems).toEqual([expect.stringContaining(cause)]);
});
