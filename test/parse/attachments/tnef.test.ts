import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { decompressRtf } from '../../../electron/parse/attachments/tnef/compressed-rtf.ts';
import { rtfToHtml } from '../../../electron/parse/attachments/tnef/rtf.ts';
import { parseMessage } from '../../../electron/parse/index.ts';
import { storedRtf, tnef } from '../../support/archives/outlook.ts';

const carrying = (winmail: Buffer) =>
  parseMessage(
    Buffer.from(
      `From: outer@a.example\nContent-Type: multipart/mixed; boundary=b\n\n--b\nContent-Type: application/octet-stream; name=winmail.dat\nContent-Transfer-Encoding: base64\n\n${winmail.toString('base64')}\n--b--\n`,
    ),
  );

describe('winmail.dat as an attachment', () => {
  const file = (fileName: string) => ({
    values: { fileName, attachmentData: Buffer.from('content') },
  });

  it('gives way to what it holds, but cannot change the sender', () => {
    const message = carrying(
      tnef({
        values: { senderSmtpAddress: 'inner@bank.example', body: 'Pay now' },
        attachments: [file('bill.exe')],
      }),
    );
    expect(message).toMatchObject({
      from: { address: 'outer@a.example' },
      body: { shown: 'Pay now' },
      attachments: [{ name: 'bill.exe' }],
      gaps: [],
    });
  });

  it('keeps what lies before damage, and reports the rest', () => {
    const message = carrying(
      tnef({ values: {}, attachments: [file('a.exe'), file('b.exe')] }).subarray(0, -20),
    );
    expect([message.attachments[0]!.name, ...message.gaps]).toEqual([
      'a.exe',
      expect.stringContaining('damaged'),
    ]);
  });

  it.each([
    ['parts', { values: {}, attachments: Array.from({ length: 2001 }, () => file('a.txt')) }],
    ['nesting', { values: { compressedRtf: storedRtf(`${'{'.repeat(20_000)}Lure`) } }],
  ])('is marked when padded past the limit on %s', (_, item) => {
    expect(carrying(tnef(item)).pastLimit).toBe(true);
  });
});

describe('RTF', () => {
  it('decompresses references to the dictionary and to its own output', () => {
    // "{\rtf1" from the dictionary, "ab", six more from two back, "}", and the end mark.
    const packed = Buffer.from(
      'ffffff7fffffff7f4c5a467500000000' + '29' + '0004' + '6162' + '0d54' + '7d' + '0de0',
      'hex',
    );
    expect(decompressRtf(packed).toString()).toBe(String.raw`{\rtf1abababab}`);
  });

  it.each([
    [
      String.raw`{\rtf1\ansicpg1251{\fonttbl{\f1\fcharset128 Gothic;}}\'c4\'e0 {\f1\'93\'fa}}`,
      'Да 日',
    ],
    [String.raw`{\rtf1\uc1 \u-10179?\u-8704?1 < 2\par\{x\}}`, '😀1 &lt; 2<br>{x}'],
    [
      String.raw`{\rtf1{\field{\*\fldinst{HYPERLINK "https://a.example/"}}{\fldrslt{Bank}}}.}`,
      '<a href="https://a.example/">Bank</a>.',
    ],
    [
      String.raw`{\rtf1{\*\generator Word}{\pict 00ff}{\v salt}Shown}`,
      '<span hidden>salt</span>Shown',
    ],
  ])('turns %s into HTML', (rtf, html) => {
    expect(rtfToHtml(Buffer.from(rtf, 'latin1'))).toBe(html);
  });

  it('writes no markup but its own, whatever it is given', async () => {
    const piece = fc.constantFrom(
      '{',
      '}',
      '\\',
      '\\bin9',
      '\\bin-5 ',
      '\\u60',
      '\\uc-1',
      "\\'3c",
      '<script>',
      '\\*',
      '\\htmltag',
      '\\fldinst HYPERLINK "><x ',
      '\\fldrslt',
    );
    const property = fc.property(
      fc.array(piece, { size: 'medium' }),
      fc.uint8Array({ size: 'medium' }),
      (pieces, noise) => {
        const rtf = Buffer.concat([
          Buffer.from(pieces.join('')),
          decompressRtf(Buffer.concat([Buffer.from('12345678LZFu'), noise])),
        ]);
        expect(
          rtfToHtml(rtf).replace(/<a href="[^"<>]*">|<\/a>|<br>|<span hidden>|<\/span>/g, ''),
        ).not.toContain('<');
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
