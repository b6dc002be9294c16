import { describe, expect, it } from 'vitest';
import { readDate } from '../../electron/sources/texts/dates.ts';
import { readFile } from './harness.ts';

const time = Date.UTC(2026, 11, 13, 10);
const read = async (name: string, content: string | Buffer) =>
  (await readFile(name, content))
    .parsed()
    .map(({ channel, sender, date, body }) => [channel, sender.shown, date, body.shown]);

describe('SMS Backup & Restore', () => {
  const backup = (records: string, count = 1) =>
    `<?xml version='1.0' encoding='UTF-8' ?>\n<!-- <sms> made by an app -->\n<smses count="${count}">${records}</smses>`;
  const sms = (body: string, type = 1) =>
    `<sms address="+15550100" date="${time}" type="${type}" subject="null" body="${body}" />`;

  it('joins the halves of an emoji, and unescapes once', async () => {
    const file = backup(sms('Hi &#55357;&#56832;&#10;&amp;lt; &#xD83D;&#xDE00;'));
    expect(await read('backup', file)).toEqual([['sms', '+15550100', time, 'Hi 😀\n&lt; 😀']]);
  });

  it('reads picture messages, however large', async () => {
    const picture = Buffer.alloc(3_000_000, 7);
    const parts = `<part ct="application/smil" text="&lt;smil/&gt;"/><part ct="text/plain" text="Look"/><part ct="image/png" name="null" cl="a.png" data="${picture.toString('base64')}"/>`;
    const file = backup(
      `<mms date="${time}" msg_box="1" address="+1~+2"><parts>${parts}</parts><addrs><addr address="+2" type="137"/></addrs></mms>`,
    );
    const [message] = (await readFile('sms.xml', file)).parsed();
    expect([message!.sender.shown, message!.body.shown, message!.attachments.length]).toEqual([
      '+2',
      'Look',
      1,
    ]);
    expect(picture.equals(message!.attachments[0]!.content)).toBe(true);
  });

  it('flags what was sent', async () => {
    const { locations } = await readFile('sms.xml', backup(sms('In') + sms('Out', 2), 2));
    expect(locations.map(({ flags }) => flags)).toEqual([[], ['sent']]);
  });

  it.each([
    [backup(sms('Hi') + sms('Cut'), 2).slice(0, -20), 'breaks off'],
    [backup(sms('Hi'), 5), 'Of its 5 messages, only 1'],
  ])('reports a shortfall', async (file, cause) => {
    const { readable, problems } = await readFile('sms.xml', file);
    expect([readable.length, ...problems]).toEqual([1, expect.stringContaining(cause)]);
  });
});

describe('CSV', () => {
  it.each([
    'address,date,body\n+15550100,2026-12-13T10:00:00Z,"Café, at 5"\n',
    `\ufeff"Text";"Sender";"Timestamp"\r\nCafé, at 5;+15550100;${time}\r\n;;\r\n`,
    'Messages\n\nPhone Number\tDate\tTime\tMessage\n+15550100\t13/12/2026\t10:00\tCafé, at 5',
    'sep=|\nFROM|SMS text|Date (UTC)\n+15550100|Café, at 5|Dec 13, 2026 10:00:00 AM\nTotal||\n\n',
    'from,message,date\n+15550100,Café, at 5,2026-12-13 11:00:00 +01:00\n',
    Buffer.from('from,date,text\n+15550100,13.12.26 10:00,"Café, at 5"\n', 'latin1'),
    Buffer.from('\ufefffrom\tdate\ttext\n+15550100\t12/13/2026 10:00 AM\tCafé, at 5\n', 'utf16le'),
  ])('reads form %#', async (content) => {
    expect(await read('export.csv', content)).toEqual([['sms', '+15550100', time, 'Café, at 5']]);
  });

  it('lets no cell write a header', async () => {
    const [message] = (
      await readFile('a.csv', 'from,text\n"Bank\nReply-To: x@y.example",Hi\n')
    ).parsed();
    expect(message!.replyTo).toEqual([]);
  });

  it('settles the order of a date by its column, and never guesses', async () => {
    const rows = 'date,text\n01/02/2026,One\n';
    expect((await read('a.csv', `${rows}25/02/2026,Two\n`))[0]![2]).toBe(Date.UTC(2026, 1, 1));
    const { readable, parsed } = await readFile('a.csv', rows);
    expect([parsed()[0]!.date, ...readable[0]!.gaps]).toEqual([
      null,
      expect.stringContaining('day-first'),
    ]);
  });

  it.each([
    '46369.4166667',
    String(time / 1000),
    '13-Dec-2026 10:00',
    '2026/12/13 10:00',
    'Sun, 13 Dec 2026 05:00:00 -0500',
  ])('reads the date %s', (written) => {
    expect(readDate(written, 'unknown')).toBe(time);
  });

  it('names the cause of a table that it cannot read', async () => {
    await expect(readFile('a.csv', 'number,words\n1,Hi\n')).rejects.toThrow(
      'call it body, text or message',
    );
    const { texts, problems } = await readFile('a.csv', 'from,text\n1,Hi\n2,"Oops\n3,Bye\n');
    expect([texts.length, ...problems]).toEqual([
      1,
      expect.stringContaining('row 2 below the column names'),
    ]);
  });
});
