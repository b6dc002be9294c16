import * as fc from 'fast-check';
import PostalMime from 'postal-mime';
import { describe, expect, test } from 'vitest';
import { UserError } from '../../electron/contracts/errors.ts';
import { limits } from '../../electron/contracts/limits.ts';
import { parseMessage, parsePasted, readHops } from '../../electron/parse/index.ts';
import { delivered, parsed } from '../support/mail.ts';

const parse = (text: string) => parseMessage(Buffer.from(text, 'latin1'));

const multipart = `From: =?iso-8859-1?Q?Ren=E9e?= <Renee@Mill.example>
To: "Lee, Ann" <ann@a.example>, bob@b.example (Bob)
Subject: =?utf-8?B?R3LDvMOfZQ==?=
 =?utf-8?Q?_aus_K=C3=B6ln?=
Date: Tue, 1 Dec 2026 11:00:00 +0100
Content-Type: multipart/mixed; boundary=b

--b
Content-Type: multipart/alternative; boundary="b2"

--b2

Harmless twin
--b2
Content-Type: text/html; charset=windows-1252
Content-Transfer-Encoding: quoted-printable

<p>Pay =8020 to=
day</p>
--b2--
--b
Content-Type: application/pdf
Content-Disposition: attachment; filename*=utf-8''r%C3%A9sum%C3%A9.pdf
Content-Transfer-Encoding: base64

JVBERi0=
--b--
`;

describe('a message as people save it', () => {
  test.each([
    ['as it is', multipart],
    ['with CRLF', multipart.replaceAll('\n', '\r\n')],
    ['with CR alone', multipart.replaceAll('\n', '\r')],
    ['with doubled CR', multipart.replaceAll('\n', '\r\r\n')],
    ['with a byte-order mark', `\xef\xbb\xbf${multipart}`],
    ['after blank lines', `\n\n${multipart}`],
    ['with a junk line among its headers', multipart.replace('To:', 'stray words\nTo:')],
    ['after a stray separator', `>From - Tue Dec 01 10:00:00 2026\n${multipart}`],
    ['cut before its last delimiter', multipart.replace('--b--\n', '')],
  ])('%s', (_, text) => {
    const message = parse(text);
    expect(message.from).toEqual({ name: 'Renée', address: 'renee@mill.example' });
    expect(message.recipients).toEqual([
      { name: 'Lee, Ann', address: 'ann@a.example' },
      { name: 'Bob', address: 'bob@b.example' },
    ]);
    expect(message.subject.shown).toBe('Grüße aus Köln');
    expect(message.date).toBe(Date.UTC(2026, 11, 1, 10));
    expect(message.body.shown).toBe('Pay €20 today');
    expect(
      message.attachments.map(({ name, content }) => [name, Buffer.from(content).toString()]),
    ).toEqual([['résumé.pdf', '%PDF-']]);
  });
});

test.each([
  ['iso-2022-jp', '\x1b$B$3$s$K$A$O\x1b(B', 'こんにちは'],
  ['gb2312', '\xc4\xe3\xba\xc3', '你好'],
  ['koi8-r', '\xcd\xc9\xd2', 'мир'],
  ['no-such-set', 'caf\xc3\xa9', 'café'],
  ['us-ascii', 'caf\xe9', 'café'],
])('reads %s', (charset, bytes, text) => {
  expect(parse(`Content-Type: text/plain; charset=${charset}\n\n${bytes}`).body.shown).toBe(text);
});

test.each([
  ['"help@bank.example" <x@evil.example>', 'help@bank.example', 'x@evil.example'],
  ['Bank <help@bank.example> <x@evil.example>', 'Bank <help@bank.example>', 'x@evil.example'],
  ['Bank, Security, <x@evil.example>', 'Bank, Security', 'x@evil.example'],
  ['=?utf-8?Q?Bank_=3Chelp=40bank.example=3E?=', 'Bank <help@bank.example>', ''],
  ['"+15551234"', '+15551234', ''],
])('finds the real sender in %s', (from, name, address) => {
  expect(parsed({ from }).from).toEqual({ name, address });
});

test('reads a body that no blank line or boundary sets off', () => {
  expect(parse('Subject: Hi\nPay me now').body.shown).toBe('Pay me now');
  expect(parse('Content-Type: multipart/mixed; boundary=x\n\n<div>Pay</div>').body.shown).toBe(
    'Pay',
  );
});

test('reads base64 that is padded on every line', () => {
  const lines = ['Pay ', 'me a little money now'].map((part) => btoa(part)).join('\n');
  expect(parse(`Subject: x\nContent-Transfer-Encoding: base64\n\n${lines}`).body.shown).toBe(
    'Pay me a little money now',
  );
});

test('names what is wrong with something that is not mail', () => {
  expect(() => parse('')).toThrow('It is empty.');
  expect(() => parse('just some words')).toThrow('It has no mail headers.');
  expect(() => parse(`Subject: x\n${'X-Pad: y\n'.repeat(300_000)}\nHi`)).toThrow(
    'headers are larger',
  );
});

test('marks a message built past a limit', () => {
  const level = (at: number) => `Content-Type: multipart/mixed; boundary=b${at}\n\n--b${at}\n`;
  const deep = Array.from({ length: limits.mimeDepth + 1 }, (_, at) => level(at)).join('');
  const wide = level(0) + '\nx\n--b0\n'.repeat(limits.mimeParts + 1);
  const linked = `Subject: x\n\n${'https://a.example/ '.repeat(limits.links + 1)}`;
  const long = `Subject: x\n\n${'x'.repeat(limits.bodyCharacters + 1)}`;
  for (const text of [deep, wide, linked, long]) {
    expect(parse(text)).toMatchObject({
      pastLimit: true,
      gaps: [expect.stringMatching(/not (read|checked)/)],
    });
  }
  expect(parse(multipart)).toMatchObject({ pastLimit: false, gaps: [] });
});

test('says that encrypted text was not inspected', () => {
  const { gaps, pastLimit } = parsed({
    text: '-----BEGIN PGP MESSAGE-----\n\nhQEMA\n-----END PGP MESSAGE-----',
  });
  expect([gaps, pastLimit]).toEqual([
    ['Its text is encrypted with PGP, and was not inspected.'],
    false,
  ]);
});

test('tells a pasted message from pasted words', () => {
  expect(parsePasted(multipart).subject.shown).toBe('Grüße aus Köln');
  const text = parsePasted('USPS: pay at usps-fee.top/a. Thanks');
  expect(text.body.shown).toBe('USPS: pay at usps-fee.top/a. Thanks');
  expect(text.links.map(({ target }) => target)).toEqual(['http://usps-fee.top/a']);
  expect(() => parsePasted(' \n')).toThrow('nothing to check');
});

test('lists hops oldest first', () => {
  const headers = [
    'Received: from pc (helo=[10.0.0.1]) ([198.51.100.7]) by out.sender.example; 1 Dec 2026 09:59:30',
  ];
  expect(readHops(parsed({ headers }).headers)).toEqual([
    {
      from: 'pc',
      by: 'out.sender.example',
      ip: '198.51.100.7',
      time: Date.UTC(2026, 11, 1, 9, 59, 30),
    },
    {
      from: 'out.sender.example',
      by: 'mx.quarrylane.example',
      ip: '203.0.113.5',
      time: Date.UTC(2026, 11, 1, 10),
    },
  ]);
});

test('decodes attachments as postal-mime does', async () => {
  const encoders = {
    base64: (bytes: Uint8Array) =>
      Buffer.from(bytes).toString('base64').replace(/.{76}/g, '$&\r\n'),
    'quoted-printable': (bytes: Uint8Array) =>
      `${Buffer.from(bytes).toString('hex').replace(/../g, '=$&').toUpperCase().replace(/.{72}/g, '$&=\r\n')}=`,
  };
  await fc.assert(
    fc.asyncProperty(
      fc.uint8Array({ minLength: 1, maxLength: 300 }),
      fc.constantFrom(...Object.entries(encoders)),
      async (bytes, [name, encode]) => {
        const text = `Content-Type: multipart/mixed; boundary=b\r\n\r\n--b\r\nContent-Type: image/png\r\nContent-Transfer-Encoding: ${name}\r\n\r\n${encode(bytes)}\r\n--b--\r\n`;
        const reference = (await PostalMime.parse(text)).attachments[0]!.content as ArrayBuffer;
        expect([...parse(text).attachments[0]!.content]).toEqual([...new Uint8Array(reference)]);
      },
    ),
    { seed: 2, numRuns: 100 },
  );
});

test('damaged mail gives a message or a plain error, never a crash', async () => {
  const samples = [
    Buffer.from(multipart),
    delivered({
      html: '<style>a{color:red}</style><a href="https://a.example/?url=http%3A//b">x</a>',
    }),
  ];
  await fc.assert(
    fc.property(
      fc.constantFrom(...samples),
      fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 30 }),
      (sample, edits) => {
        const bytes = Buffer.from(sample);
        for (const [at, byte] of edits) bytes[at % bytes.length] = byte;
        try {
          const { body, links } = parseMessage(bytes, { layout: true });
          return links.every(({ span }) => span.start <= span.end && span.end <= body.shown.length);
        } catch (error) {
          return error instanceof UserError;
        }
      },
    ),
    { seed: 3, numRuns: 2000 },
  );
});
