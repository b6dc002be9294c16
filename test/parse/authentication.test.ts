import { expect, test } from 'vitest';
import { parseMessage } from '../../electron/parse/index.ts';

const read = (headers: string[], trustedServer?: string) =>
  parseMessage(Buffer.from(`${headers.join('\n')}\nSubject: x\n\nHi`), { trustedServer })
    .authentication;
const hop = (by: string, ip = '203.0.113.5') =>
  `Received: from a.example ([${ip}]) by ${by}; 1 Dec 2026 10:00 +0000`;
const results = (server: string, dmarc: string) =>
  `Authentication-Results: ${server}dmarc=${dmarc} header.from=bank.example`;

test('reads results below the border hop, as Gmail writes them', () => {
  expect(
    read([
      'Received: by 2002:a05:6400:682f:b0:2c2:3df:9599 with SMTP id 1; 1 Dec 2026 10:00 +0000',
      hop('mx.google.com'),
      'Authentication-Results: mx.google.com; dkim=pass header.i=@a.example; gateway.spf=pass; spf=fail (a; dmarc=pass) smtp.mailfrom="x;dmarc=pass y"@b.example',
    ]),
  ).toMatchObject({
    dkim: [{ result: 'pass', domain: 'a.example' }],
    spf: { result: 'fail', domain: 'b.example' },
    dmarc: null,
  });
});

test('follows internal hops to the server that checked', () => {
  const headers = [
    hop('store.host.example', '10.0.0.2'),
    results('mx.office.example; ', 'pass'),
    hop('mx.office.example'),
  ];
  expect(read(headers)?.dmarc?.result).toBe('pass');
});

test.each([
  [
    'another server’s',
    [hop('mx.office.example'), results('mx.google.com; ', 'pass'), hop('mx.google.com')],
  ],
  ['Microsoft’s form elsewhere', [hop('mx.office.example'), results('', 'pass')]],
  [
    'the receiver’s name below a foreign hop',
    [hop('mx.office.example'), hop('evil.example'), results('mx.office.example; ', 'pass')],
  ],
])('ignores %s', (_, headers) => {
  expect(read(headers)).toBeNull();
});

test('a forged header cannot overrule the real one', () => {
  for (const [server, id] of [
    ['mx.office.example', 'mx.office.example; '],
    ['a.mail.protection.outlook.com', ''],
  ]) {
    expect(read([results(id!, 'fail'), hop(server!), results(id!, 'pass')])?.dmarc?.result).toBe(
      'fail',
    );
  }
});

test('a source can name the server to trust', () => {
  const headers = [
    results('mx.office.example; ', 'fail'),
    hop('mx.office.example'),
    results('gateway.example; ', 'pass'),
    hop('gateway.example'),
  ];
  expect(read(headers, 'gateway.example')?.dmarc?.result).toBe('pass');
});
