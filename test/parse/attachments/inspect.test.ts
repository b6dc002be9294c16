import { gunzipSync, gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { limits } from '../../../electron/contracts/limits.ts';
import { hasUnreadPictures } from '../../../electron/engine/analysis/writing.ts';
import { trueType } from '../../../electron/parse/attachments/true-type.ts';
import { compose, invitation, type Enclosure } from '../../../scripts/sample/compose.ts';
import { pdf, picture, qrPicture, zip } from '../../../scripts/sample/files.ts';
import {
  compoundFile,
  file,
  fixture,
  inspected,
  program,
  relationship,
  wordDocument,
} from '../../support/attachments.ts';

async function inspect(enclosure: Enclosure, text = 'See the attachment.') {
  const { attachments, links, gaps } = await inspected({ text, files: [enclosure] });
  const inspection = attachments[0]!.inspection!;
  return {
    ...inspection,
    text: inspection.text.shown,
    links,
    targets: links.map((link) => link.target),
    gaps,
    attachments,
  };
}

const letter = {
  heading: 'Notice',
  lines: [
    'Please confirm your account before Friday, or it will be closed.',
    'We are sorry for the trouble that this causes.',
    'Yours faithfully, the accounts team',
  ],
};
const note = compose({
  from: 'Ann <ann@inner.example>',
  subject: 'Inner',
  text: 'See https://inner.example/a',
});

test.each([
  [program, 'a.pdf', 'application/x-msdownload'],
  ['junk\n%PDF-1.7', 'a', 'application/pdf'],
  ['<!-- %PDF-1.7 --><script>', 'a.html', 'text/html'],
  ['\ufeff<?xml version="1.0"?>\n<svg>', 'a.png', 'image/svg+xml'],
  [Buffer.from('\ufeff<html>', 'utf16le'), 'a', 'text/html'],
  ['BMW parts list', 'a', 'text/plain'],
])('true type %#', (content, name, type) => {
  expect(trueType(Buffer.from(content), name, '')).toBe(type);
});

describe('PDF', () => {
  test('gives its text, its links with their words, and its QR codes', async () => {
    const page = {
      lines: ['Café at https://written.example/'],
      code: 'https://code.example/',
      button: { label: 'Open', href: 'https://button.example/' },
    };
    const { text, links } = await inspect(file('a.pdf', await pdf(page)));
    expect(text).toContain('Café at');
    expect(
      links.map(({ origin, host, span, attachment }) => [
        origin,
        host,
        text.slice(span.start, span.end),
        attachment,
      ]),
    ).toEqual([
      ['anchor', 'button.example', 'Open', 0],
      ['text', 'written.example', 'https://written.example/', 0],
      ['qr', 'code.example', 'https://code.example/', 0],
    ]);
  });

  test('a scan is read', async () => {
    const { text, traits } = await inspect(file('a.pdf', await pdf({ scanOf: letter })));
    expect(text).toContain(letter.lines[0]);
    expect(traits).toEqual(['picture-of-text']);
  });

  test('a locked one is a gap, unless the message gives the password', async () => {
    const locked = file('a.pdf', fixture('locked-4821.pdf'));
    expect(await inspect(locked)).toMatchObject({
      traits: ['encrypted'],
      gaps: ['“a.pdf” was not fully inspected: it is protected by a password.'],
    });
    expect(await inspect(locked, 'Senha: 4821.')).toMatchObject({
      gaps: [],
      targets: ['https://docs-viewer.example/open'],
    });
  });

  test('embedded files are listed and read', async () => {
    expect(await inspect(file('a.pdf', fixture('embedded-program.pdf')))).toMatchObject({
      entries: ['viewer.exe'],
      traits: ['program'],
    });
  });
});

describe('pictures', () => {
  test('are read only when they are the message', async () => {
    const screenshot = file('a.png', await picture(letter));
    expect((await inspect(screenshot)).text).toContain(letter.lines[0]);
    expect((await inspect(screenshot, 'A long account of the matter. '.repeat(20))).text).toBe('');
  });

  test('can be left unread, which moves no span and changes no trait', async () => {
    const draft = {
      files: [file('a.png', await picture({ ...letter, code: 'https://a.example/' }))],
    };
    const [quick, full] = [await inspected(draft, { skipWriting: true }), await inspected(draft)];
    expect([quick, full].map(hasUnreadPictures)).toEqual([true, false]);
    expect(quick.attachments[0]!.inspection).toMatchObject({
      text: { shown: 'QR code: https://a.example/' },
      traits: ['picture-of-text', 'qr-code'],
    });
    expect(full.links).toEqual(quick.links);
  });

  test('a code beside long text is found when the text mentions it', async () => {
    const wide = file('a.png', await picture({ code: 'code.example.com/a' }));
    const { targets } = await inspect(wide, `Scan this. ${'Confidentiality notice. '.repeat(40)}`);
    expect(targets).toEqual(['http://code.example.com/a']);
  });

  test('a large JPEG gives its words and its code, and a damaged one is a gap', async () => {
    const large = await picture({ ...letter, code: 'https://a.example/' }, 'jpeg', 4);
    const { text, targets } = await inspect(file('a.jpg', large));
    expect(text).toContain(letter.lines[0]);
    expect(targets).toEqual(['https://a.example/']);
    const cut = large.subarray(0, large.length / 2);
    expect((await inspect(file('a.jpg', cut))).gaps[0]).toContain('damaged');
  });

  test('too many pixels are refused before decoding', async () => {
    const huge = await qrPicture('a');
    huge.writeUInt32BE(30_000, 16);
    huge.writeUInt32BE(30_000, 20);
    expect((await inspect(file('a.png', huge))).gaps[0]).toContain('more than 50 million pixels');
  });
});

describe('documents', () => {
  test('Word gives text, links and the code in its picture', async () => {
    const document = wordDocument(['Fish &amp; chips', 'Scan below'], {
      'word/_rels/document.xml.rels': relationship('hyperlink', 'https://a.example/?x=1&amp;y=2'),
      'word/media/image1.png': await qrPicture('https://code.example/'),
    });
    expect(await inspect(file('a.docx', document))).toMatchObject({
      trueType: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
      text: 'Fish & chips\nScan below\n\nQR code: https://code.example/',
      targets: ['https://a.example/?x=1&y=2', 'https://code.example/'],
      entries: [],
    });
  });

  test('older Office files give macros and links, and admit the rest', async () => {
    const old = await inspect(
      file('a.doc', compoundFile(['_VBA_PROJECT'], 'HYPERLINK "https://a.example/"')),
    );
    expect(old).toMatchObject({
      traits: ['macro'],
      targets: ['https://a.example/'],
      gaps: [expect.stringContaining('older Office')],
    });
    expect((await inspect(file('a.xlsx', compoundFile(['EncryptedPackage'])))).traits).toEqual([
      'encrypted',
    ]);
  });

  test('RTF gives text and links', async () => {
    const rtf = String.raw`{\rtf1 Caf\'e9 {\field{\*\fldinst HYPERLINK "https://a.example/"}{\fldrslt here}}}`;
    expect(await inspect(file('a.rtf', rtf))).toMatchObject({
      text: 'Café here',
      targets: ['https://a.example/'],
    });
  });

  test('an invitation is unfolded, and its file becomes an attachment', async () => {
    const href = `https://a.example/${'x'.repeat(100)}`;
    const { text, targets, attachments } = await inspect(
      invitation({
        SUMMARY: 'Tea, cake',
        DESCRIPTION: `Join:\n${href}`,
        'ATTACH;ENCODING=BASE64;VALUE=BINARY;X-FILENAME=a.exe': program.toString('base64'),
      }),
    );
    expect([text, targets]).toEqual([`Tea, cake\n\nJoin:\n${href}`, [href]]);
    expect(attachments[1]).toMatchObject({ name: 'a.exe', inspection: { traits: ['program'] } });
  });

  test.each(['\n', '\r\n', '\r'])(
    'an invitation reads the same with line ends of %j',
    async (end) => {
      const calendar = ['BEGIN:VCALENDAR', 'SUMMARY:Pay\u2028at https://a.exa', ' mple/'].join(end);
      expect((await inspect(file('a.ics', calendar))).targets).toEqual(['https://a.example/']);
    },
  );

  test('a page in UTF-16 is read in either byte order', async () => {
    const page = Buffer.from('\ufeff<form><input type=password></form>', 'utf16le');
    for (const content of [page, Buffer.from(page).swap16()]) {
      expect((await inspect(file('a.html', content))).traits).toEqual(['password-form']);
    }
  });

  test('a redirect hidden in base64 becomes a link', async () => {
    const page = `<body onload="location.href=atob('${btoa('https://hidden.example/login')}')">`;
    expect((await inspect(file('a.html', page))).targets).toEqual(['https://hidden.example/login']);
  });
});

describe('archives', () => {
  test.each([
    [
      'a.zip',
      zip({ '../請求書.exe': '', 'b.zip': zip({ 'c.js': '' }) }),
      ['../請求書.exe', 'b.zip', 'c.js'],
    ],
    ['a.exe.gz', gzipSync(program), ['a.exe']],
    ['a.7z', fixture('program.7z'), ['Order.bat']],
    ['a.iso', gunzipSync(fixture('program.iso.gz')), ['Order.bat']],
  ])('%s is listed', async (name, content, entries) => {
    expect(await inspect(file(name, content))).toMatchObject({ entries, gaps: [] });
  });

  test('hidden names are a gap', async () => {
    expect(await inspect(file('a.7z', fixture('locked-names.7z')))).toMatchObject({
      traits: ['encrypted'],
      gaps: [expect.stringContaining('password')],
    });
  });

  test('a member that claims too much room, or takes more than it claims, is a gap', async () => {
    for (const [size, gap] of [
      [limits.expandedArchiveBytes + 1, 'more than 200 MB'],
      [10, 'damaged'],
    ] as const) {
      const archive = zip({ 'a.txt': 'a'.repeat(100_000) });
      archive.writeUInt32LE(size, archive.indexOf('PK\x01\x02') + 24);
      expect((await inspect(file('a.zip', archive))).gaps).toEqual([expect.stringContaining(gap)]);
    }
  });

  test('nesting is bounded', async () => {
    let archive = zip({});
    for (let depth = 0; depth < 20; depth++) archive = zip({ 'a.zip': archive });
    expect((await inspect(file('a.zip', archive))).gaps).toEqual([
      expect.stringContaining(`packed more than ${limits.archiveDepth} deep`),
    ]);
  });
});

describe('attached messages', () => {
  test('keep their links to themselves, and their authentication is not believed', async () => {
    const { message, links } = await inspect(file('a.eml', note));
    expect(message).toMatchObject({
      from: { address: 'ann@inner.example' },
      authentication: null,
      links: [{ host: 'inner.example' }],
    });
    expect(links).toEqual([]);
  });

  test('are released from archives', async () => {
    const { attachments } = await inspect(file('a.zip', zip({ 'a.eml': note })));
    expect(attachments[1]!.inspection!.message!.subject.shown).toBe('Inner');
  });

  test('past the depth limit, the outermost message shows a gap', async () => {
    let mail = note;
    const wrap = () => (mail = `Subject: Fwd\nContent-Type: message/rfc822\n\n${mail}`);
    for (let depth = 1; depth < limits.attachedMessageDepth; depth++) wrap();
    expect((await inspect(file('a.eml', mail))).gaps).toEqual([]);
    expect((await inspect(file('a.eml', wrap()))).gaps).toHaveLength(1);
  });
});

test.each([
  file('smime.p7m', Buffer.from('308006092a864886f70d010703', 'hex'), 'application/pkcs7-mime'),
  file('encrypted.asc', '-----BEGIN PGP MESSAGE-----\n\nhQEMA'),
])('encrypted mail is a gap: $name', async (enclosure) => {
  expect((await inspect(enclosure)).gaps).toEqual([expect.stringContaining('encrypted')]);
});

test('a damaged file never fails its message, nor the files after it', async () => {
  const whole = [
    file('a.pdf', await pdf({ ...letter, button: { label: 'Open', href: 'https://a.example/' } })),
    file('a.png', await qrPicture('https://a.example/')),
    file('a.docx', wordDocument(['Hello'])),
    file('a.7z', fixture('program.7z')),
    file('a.gz', gzipSync('Hello')),
    file('a.eml', Buffer.from(note)),
  ];
  const code = file('b.png', await qrPicture('https://b.example/'));
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...whole),
      fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 6 }),
      fc.nat(40),
      async (original, changes, cut) => {
        const content = Buffer.from(original.content).subarray(0, cut < 20 ? -cut - 1 : undefined);
        for (const [at, byte] of changes) content[at % content.length] = byte;
        const { attachments, links } = await inspected({
          files: [{ ...original, content }, whole[0]!, code],
        });
        for (const { span, attachment } of links) {
          expect(span.end).toBeLessThanOrEqual(
            attachments[attachment!]!.inspection!.text.shown.length,
          );
        }
        expect(links.slice(-2).map((link) => link.attachment)).toEqual([1, 2]);
      },
    ),
    { seed: 1, numRuns: 120 },
  );
});
