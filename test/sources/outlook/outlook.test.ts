import { describe, expect, it } from 'vitest';
import { limits } from '../../../electron/contracts/limits.ts';
import { parseMessage } from '../../../electron/parse/index.ts';
import { zip64 } from '../../support/archives/containers.ts';
import {
  msg,
  olmRecord,
  storedRtf,
  tnef,
  type OutlookItem,
} from '../../support/archives/outlook.ts';
import { pst } from '../../support/archives/pst.ts';
import { readFile } from '../harness.ts';

const time = new Date('2026-12-01T10:00:00Z');
const report = Buffer.alloc(20_000, 'figures ');
const exchange = '/O=EXCHANGELABS/OU=GROUP/CN=RECIPIENTS/CN=ANN@QUARRY';
const inPst = (item: OutlookItem, ansi = false) =>
  pst([{ name: 'Inbox', items: [item] }], { ansi });

describe.each([
  ['.msg', msg],
  ['.pst', inPst],
  ['Outlook 97 .pst', (item: OutlookItem) => inPst(item, true)],
  ['winmail.dat', tnef],
])('%s', (_, write) => {
  const read = async (item: OutlookItem) => (await readFile('saved', write(item))).parsed()[0]!;

  it('gives the sender, date, HTML and files', async () => {
    const message = await read({
      values: {
        subject: 'Grüße',
        senderName: 'Lee, Ann',
        senderAddress: exchange,
        senderSmtpAddress: 'ann@quarrylane.example',
        submitTime: time,
        body: 'Plain',
        internetCodePage: 1251,
        html: Buffer.from('<a href="https://a.example/">\xc4\xe0</a>', 'latin1'),
      },
      attachments: [{ values: { fileName: 'Q4 "résumé".pdf', attachmentData: report } }],
    });
    expect(message).toMatchObject({
      from: { name: 'Lee, Ann', address: 'ann@quarrylane.example' },
      subject: { shown: 'Grüße' },
      date: time.getTime(),
      body: { shown: 'Да' },
      links: [{ host: 'a.example' }],
      attachments: [{ name: 'Q4 "résumé".pdf' }],
    });
    expect(report.equals(message.attachments[0]!.content)).toBe(true);
  });

  it('never shows an Exchange path as the sender', async () => {
    const message = await read({ values: { senderName: 'Ann Lee', senderAddress: exchange } });
    expect(message.from).toEqual({ name: 'Ann Lee', address: '' });
  });

  it('finds HTML that exists only within RTF', async () => {
    const rtf = String.raw`{\rtf1\fromhtml1 {\*\htmltag <a href="https://a.example/">}\htmlrtf RTF only\htmlrtf0 Sign in{\*\htmltag </a>}}`;
    const message = await read({ values: { body: 'Plain', compressedRtf: storedRtf(rtf) } });
    expect([message.body.shown, message.links[0]!.host, message.attachments]).toEqual([
      'Sign in',
      'a.example',
      [],
    ]);
  });

  it('gives an attached message whole', async () => {
    const inner = {
      values: { subject: 'Inner', body: 'Pay now' },
      attachments: [{ values: { fileName: 'bill.pdf', attachmentData: report } }],
    };
    const { attachments } = await read({
      values: { subject: 'Fwd' },
      attachments: [{ values: {}, message: inner }],
    });
    expect(attachments[0]!.declaredType).toBe('message/rfc822');
    expect(parseMessage(attachments[0]!.content)).toMatchObject({
      subject: { shown: 'Inner' },
      body: { shown: 'Pay now' },
      attachments: [{ name: 'bill.pdf' }],
    });
  });
});

describe('.msg', () => {
  it('keeps the headers as delivered, and fills in the rest', async () => {
    const transportHeaders =
      'Received: from a.example\r\n\tby mx.example\r\nFrom: real@a.example\r\nContent-Type: multipart/mixed;\r\n boundary=gone\r\n\r\n';
    const recipients = [{ displayName: 'Sam', smtpAddress: 'sam@b.example', recipientType: 2 }];
    const file = msg({
      values: {
        transportHeaders,
        senderSmtpAddress: 'other@a.example',
        subject: 'Hi\r\nX-Forged: 1',
        body: 'Text',
      },
      recipients,
    });
    expect((await readFile('a.msg', file)).texts[0]!.split('\r\n').slice(0, 6)).toEqual([
      'Received: from a.example',
      '\tby mx.example',
      'From: real@a.example',
      'Cc: "Sam" <sam@b.example>',
      'Subject: Hi X-Forged: 1',
      'MIME-Version: 1.0',
    ]);
  });

  it('reads legacy text in the code page of its language', async () => {
    const file = msg({
      values: { messageLocale: 0x411, subject: { ansi: Buffer.from('93fa967b', 'hex') } },
    });
    expect((await readFile('a.msg', file)).subjects()).toEqual(['日本']);
  });

  it('opens signed mail', async () => {
    const attachmentData = Buffer.from(
      'Content-Type: multipart/signed; boundary=b\r\n\r\n--b\r\n\r\nSigned words\r\n--b--\r\n',
    );
    const file = msg({
      values: {},
      attachments: [{ values: { mediaType: 'multipart/signed', attachmentData } }],
    });
    expect((await readFile('a.msg', file)).parsed()[0]!.body.shown).toBe('Signed words');
  });

  it('is unreadable, not clean, when nested past the limit', async () => {
    let item: OutlookItem = { values: { body: 'Lure' } };
    for (let depth = 0; depth <= limits.attachedMessageDepth; depth++)
      item = { values: {}, attachments: [{ values: {}, message: item }] };
    expect((await readFile('a.msg', msg(item))).unreadable[0]!.problem).toContain(
      'more than 10 deep',
    );
  });

  it('is unreadable when its sectors form a loop', async () => {
    const file = msg({ values: { body: 'Text' } });
    const directory = file.readUInt32LE(48);
    file.writeUInt32LE(directory, (file.readUInt32LE(76) + 1) * 512 + directory * 4);
    expect((await readFile('a.msg', file)).unreadable[0]!.problem).toContain('loop');
  });
});

describe('.pst', () => {
  const items = Array.from({ length: 300 }, (_, at) => ({ values: { subject: `No. ${at}.` } }));

  it('shows the shortfall against each folder’s own count', async () => {
    const file = pst([
      { name: 'Inbox', items, declared: 500 },
      { name: 'Sent Items', items: items.slice(0, 1) },
    ]);
    const { locations, problems } = await readFile('a.pst', file);
    expect(locations).toHaveLength(301);
    expect(locations.at(-1)).toMatchObject({ folder: 'Sent Items', flags: ['sent'] });
    expect(problems).toEqual(['a.pst: Of the 500 items in Inbox, only 300 were found.']);
  });

  it('reads items that are not mail, and labels them', async () => {
    const classes = ['IPM.Note', 'IPM.Appointment', 'IPM.Contact.Custom', 'IPM.StickyNote'];
    const others = classes.map((messageClass) => ({ values: { messageClass } }));
    const { locations, parsed } = await readFile('a.pst', pst([{ name: 'Inbox', items: others }]));
    expect(parsed()).toHaveLength(4);
    expect(locations.map(({ labels }) => labels)).toEqual([
      [],
      ['Calendar item'],
      ['Contact'],
      ['Note'],
    ]);
  });

  it('loses only the item that is damaged', async () => {
    const file = pst([{ name: 'Inbox', items }]);
    file[file.indexOf('No. 7.', 0, 'utf16le')] = 0;
    const { readable, unreadable, problems } = await readFile('a.pst', file);
    expect([readable.length, problems]).toEqual([299, []]);
    expect(unreadable).toMatchObject([
      { location: { index: 7, folder: 'Inbox' }, problem: expect.stringContaining('checksum') },
    ]);
  });
});

it('reads an .olm, with its attachments', async () => {
  const inbox = 'Accounts/ann/com.microsoft.__Messages/Inbox';
  const stored = `${inbox}/com.microsoft.__Attachments/1_0000`;
  const files = {
    'Categories.xml': '<categories/>',
    [`${inbox}/message_00000.xml`]: olmRecord('Fish & chips', '<p>Menu</p>', stored),
    [`${inbox}/message_00001.xml`]: olmRecord('Lost', '<p>Menu</p>', '../../etc/hosts'),
    [stored]: 'From: a@b.example\nSubject: Not a message of the archive\n',
  };
  const { readable, parsed } = await readFile('a.olm', zip64(files, { method: 0 }));
  expect(readable.map(({ location, gaps }) => [location.folder, gaps.length])).toEqual([
    ['ann/Inbox', 0],
    ['ann/Inbox', 1],
  ]);
  expect(parsed()[0]).toMatchObject({
    from: { name: 'Lee, Ann' },
    subject: { shown: 'Fish & chips' },
    date: time.getTime(),
    body: { shown: 'Menu' },
  });
  expect(Buffer.from(parsed()[0]!.attachments[0]!.content).toString()).toBe(files[stored]);
});
