import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { attachmentCues } from '../../../electron/contracts/cues/attachments.ts';
import { findAttachmentCues } from '../../../electron/evidence/attachments/index.ts';
import type { Draft, Enclosure } from '../../../scripts/sample/compose.ts';
import { pdf, qrPicture, zip } from '../../../scripts/sample/files.ts';
import { file, fixture, inspected, program } from '../../support/attachments.ts';
import { pairs } from '../../support/lures.ts';

const cuesOf = async (draft: Partial<Draft>) => findAttachmentCues(await inspected(draft));
const idsOf = async (draft: Partial<Draft>) => (await cuesOf(draft)).map((cue) => cue.id);

const project = Object.fromEntries(Array.from({ length: 20 }, (_, n) => [`src/part${n}.js`, '']));
const files: [id: string, fires: Enclosure, innocent: Enclosure][] = [
  ['attachment-executable', file('run.EXE. ', ''), file('example.com.pdf', '')],
  ['attachment-executable', file('notes', program), file('notes', 'MZ Holdings, minutes')],
  ['attachment-disguised-name', file('bill\u202efdp.scr', ''), file('bill.pdf.zip', '')],
  ['attachment-disguised-name', file('bill.pdf    .html', ''), file('pdf.html', '')],
  ['attachment-false-type', file('bill.pdf', program), file('bill.xls', '<html><table>')],
  ['attachment-false-type', file('bill.pdf', '<html>Sign in'), file('cut.pdf', '%PD')],
  ['attachment-packed-program', file('a.7z', fixture('program.7z')), file('a.zip', zip(project))],
  [
    'attachment-packed-program',
    file('a.zip', zip({ ...project, 'a.lnk': '' })),
    file('a.zip', zip({ 'a.txt': '' })),
  ],
  [
    'attachment-risky-container',
    file('a.img', gunzipSync(fixture('program.iso.gz'))),
    file('firmware.img', '\0\x01'),
  ],
  [
    'attachment-runs-on-open',
    file('a.url', 'URL=file://203.0.113.9/a.exe'),
    file('a.url', 'URL=https://a.example/'),
  ],
  ['attachment-web-page', file('a.html', '<p>Hi'), file('a.txt', '<p>Hi')],
  [
    'attachment-redirect',
    file('a.html', '<meta http-equiv=refresh content="0;url=https://a.example">'),
    file('a.html', '<meta http-equiv=refresh content="60">'),
  ],
  [
    'qr-code-elsewhere',
    file('a.png', await qrPicture('https://a.example/')),
    file('a.png', await qrPicture('https://www.lowe.example/')),
  ],
];

describe('attachment cues', () => {
  test.each(pairs.filter(({ cues }) => cues.length > 0))(
    '$name, and not its twin',
    async ({ cues, lure, twin }) => {
      expect(await idsOf(lure)).toEqual(expect.arrayContaining(cues));
      const strong = (await idsOf(twin)).filter((id) => attachmentCues[id].prior > 1);
      expect(strong).toEqual([]);
    },
  );

  test.each(files)('%s (%#)', async (id, fires, innocent) => {
    expect(await idsOf({ files: [fires] })).toContain(id);
    expect(await idsOf({ files: [innocent] })).not.toContain(id);
  });

  test('every cue is tested above', () => {
    const tested = new Set([...pairs.flatMap(({ cues }) => cues), ...files.map(([id]) => id)]);
    expect([...tested].sort()).toEqual(Object.keys(attachmentCues).sort());
  });

  test('a cue points at its words in the right attachment, and names the destination', async () => {
    const cover = await pdf({ button: { label: 'Open file', href: 'https://far.example/x' } });
    expect(await cuesOf({ files: [file('a.txt', 'Hi'), file('b.pdf', cover)] })).toMatchObject([
      {
        field: 'attachment',
        item: 1,
        text: 'Open file',
        reason: '“b.pdf” is little more than a button that leads to far.example.',
      },
    ]);
  });

  test('a file cut short is no evidence', async () => {
    const cut = [
      file('a.zip', zip({ 'a.txt': 'Hi' }).subarray(0, 40)),
      file('b.pdf', (await pdf({})).subarray(0, 90)),
    ];
    expect(await idsOf({ files: cut })).toEqual([]);
  });
});
