import { createRequire } from 'node:module';
import { PSTFile, type PSTFolder, type PSTMessage } from 'pst-extractor';
import { expect, it } from 'vitest';
import { readAll } from '../harness.ts';

const sample = (name: string) =>
  createRequire(import.meta.url).resolve(`pst-extractor/example/testdata/${name}`);
const tidy = (text: string) => text.replace(/\s+/g, ' ').trim();

function* itemsOf(folder: PSTFolder): Generator<PSTMessage> {
  if (folder.getNodeType() !== 2) return;
  for (let item; (item = folder.getNextChild());) yield item;
  if (folder.hasSubfolders) for (const child of folder.getSubFolders()) yield* itemsOf(child);
}

it('finds in a .pst from Outlook what another reader finds', async () => {
  const reference = new PSTFile(sample('enron.pst'));
  const expected = [...itemsOf(reference.getRootFolder())].map(
    (item) => `${tidy(item.subject)} ${item.numberOfAttachments}`,
  );
  reference.close();
  const { parsed, unreadable, problems } = await readAll(sample('enron.pst'));
  expect([...unreadable, ...problems]).toEqual([]);
  expect(
    parsed()
      .map(({ subject, attachments }) => `${tidy(subject.shown)} ${attachments.length}`)
      .sort(),
  ).toEqual(expected.sort());
  expect(expected).toHaveLength(71);
});

it('reads the compressed .ost of Outlook 2013 and later', async () => {
  const { parsed, locations, unreadable, problems } = await readAll(
    sample('pstextractortestpdf@outlook.com.ost'),
  );
  expect([locations.length, ...unreadable, ...problems]).toEqual([162]);
  expect(locations.filter(({ labels }) => labels.includes('Calendar item'))).toHaveLength(160);
  const at = parsed().findIndex(({ subject }) => subject.shown === 'single PDF');
  const pdf = Buffer.from(parsed()[at]!.attachments[0]!.content).toString('latin1');
  expect([locations[at]!.folder, pdf.slice(0, 4), pdf.trimEnd().slice(-5)]).toEqual([
    'Inbox',
    '%PDF',
    '%%EOF',
  ]);
});
