import { afterAll, beforeAll, expect, it } from 'vitest';
import { gmailDailyBytes } from '../../../electron/sources/imap/provider-limits.ts';
import { startDovecot, type Dovecot } from '../../support/imap/dovecot.ts';
import { actAsGmail } from '../../support/imap/gmail.ts';
import { note, notes } from '../../support/imap/mail.ts';
import { describeWithDovecot } from '../../support/imap/suite.ts';
import { countdown, newMailbox, textOf } from './harness.ts';

const fetchesBodies = (command: string) => command.includes('BODY.PEEK');

describeWithDovecot('syncing from a server at fault', () => {
  let dovecot: Dovecot;
  beforeAll(async () => void (dovecot = await startDovecot()));
  afterAll(() => dovecot.stop());

  it('carries on from where each cut fell, fetching again only the message that was cut', async () => {
    const { user, proxy, sync } = await newMailbox(dovecot);
    user.mail.deliver('INBOX', notes(120));
    const cuts = new Set([100, 101, 60, 40, 20, 7].map((uid) => `Subject: Minutes ${uid}`));
    proxy.onLine = (line) => (cuts.delete(line) ? null : line);

    const { found, problems } = await sync();

    expect(problems).toEqual([]);
    expect(found.map(textOf)).toEqual(notes(120).reverse());
    expect(cuts.size).toBe(0);
    expect(proxy.bodies).toHaveLength(126);
  });

  it('does not let a message that always drops the connection hold up the rest', async () => {
    const { user, proxy, sync } = await newMailbox(dovecot);
    user.mail.deliver('INBOX', notes(5));
    proxy.onLine = (line) => (line === 'Subject: Minutes 3' ? null : line);

    const { found, problems } = await sync();

    expect(found.map(textOf)).toEqual([
      ...[5, 4].map(note),
      expect.stringContaining('would not send it'),
      ...[2, 1].map(note),
    ]);
    expect(problems).toEqual([expect.stringContaining('would not send 1 of the messages')]);
    proxy.onLine = undefined;
    expect((await sync()).found.map(textOf)).toEqual([note(3)]);
  });

  it('singles out a message that the server refuses', async () => {
    const { user, proxy, sync } = await newMailbox(dovecot);
    user.mail.deliver('INBOX', notes(3));
    proxy.onCommand = (command) =>
      fetchesBodies(command) && /FETCH (?:1:3|2:3|2) /.test(command)
        ? { answer: 'NO Cannot convert the item.' }
        : undefined;

    expect((await sync()).found.map(textOf)).toEqual([
      note(3),
      'The server would not send it (Cannot convert the item).',
      note(1),
    ]);
  });

  it('leaves off when the server refuses everything, and resumes later', async () => {
    const { user, proxy, sync } = await newMailbox(dovecot);
    user.mail.deliver('INBOX', notes(300));
    proxy.onCommand = (command) =>
      fetchesBodies(command) ? { answer: 'NO Account exceeded bandwidth limits.' } : undefined;

    expect((await sync()).problems).toEqual([expect.stringContaining('may be limiting downloads')]);
    expect(proxy.commands.filter(fetchesBodies)).toHaveLength(50);
    proxy.onCommand = undefined;
    expect(new Set((await sync()).found.map(textOf))).toEqual(new Set(notes(300)));
  });

  it.each([
    'BAD Request is throttled. Suggested Backoff Time: 50 milliseconds',
    'NO [UNAVAILABLE] Later',
  ])('waits and asks again after “%s”', async (answer) => {
    const { user, proxy, sync } = await newMailbox(dovecot);
    user.mail.deliver('INBOX', [note(1)]);
    const answers = [{ answer }];
    proxy.onCommand = (command) => (fetchesBodies(command) ? answers.pop() : undefined);

    expect((await sync()).found.map(textOf)).toEqual([note(1)]);
    expect(answers).toEqual([]);
  });

  it('accounts for mail that Exchange passes over, but not for mail just deleted', async () => {
    const { user, proxy, sync } = await newMailbox(dovecot);
    user.mail.deliver('INBOX', notes(2));
    proxy.onCommand = (command) => {
      if (fetchesBodies(command)) {
        return { answer: 'NO Some of the requested messages no longer exist.' };
      }
      return command.startsWith('UID SEARCH UID') ? { answer: '* SEARCH 1\r\nOK Done' } : undefined;
    };

    const { found, uids } = await sync();

    expect(uids).toEqual([1]);
    expect(textOf(found[0])).toContain('sent nothing');
  });

  it('marks Exchange’s notice for a calendar item as partly read', async () => {
    const { user, sync } = await newMailbox(dovecot);
    user.mail.deliver('INBOX', [
      note(1).replace('Minutes', 'Retrieval using the IMAP4 protocol failed for message'),
    ]);
    expect((await sync()).found).toMatchObject([{ gaps: [expect.stringContaining('notice')] }]);
  });

  it('syncs on a server that refuses to list other users', async () => {
    const { user, proxy, sync } = await newMailbox(dovecot);
    user.mail.deliver('INBOX', [note(1)]);
    proxy.onCommand = (command) =>
      command.includes('user.*') ? { answer: 'NO Denied' } : undefined;

    expect(await sync()).toMatchObject({ uids: [1], problems: [] });
    expect(proxy.commands.join()).toContain('user.*');
  });

  it('does not fetch a message over the size limit', async () => {
    const { user, proxy, sync } = await newMailbox(dovecot);
    user.mail.deliver('INBOX', [note(1)]);
    proxy.onLine = (line) => line.replace(/RFC822\.SIZE \d+/, 'RFC822.SIZE 999000000');

    expect((await sync()).found.map(textOf)).toEqual(['It is larger than 200 MB.']);
    expect(proxy.bodies).toEqual([]);
  });

  it('says when a server shows fewer messages than it holds, and forgets none of them', async () => {
    const { user, proxy, book, sync } = await newMailbox(dovecot);
    user.mail.deliver('INBOX', notes(5));
    await sync();
    proxy.onLine = (line) =>
      line.replace(' ESEARCH ', ' ').replace(/^\* SEARCH .*/, '* SEARCH 4 5');

    expect((await sync()).problems).toEqual([expect.stringContaining('only 2 of the 5 messages')]);
    expect(book.stored).toHaveLength(5);
  });

  it('warns at Yahoo’s 10,000 messages and offers its export server', async () => {
    const { user, proxy, sync } = await newMailbox(dovecot);
    user.mail.deliver('INBOX', [note(1)]);
    proxy.onLine = (line) => line.replace(' ESEARCH ', ' XYMHIGHESTMODSEQ ');
    proxy.onCommand = (command) =>
      command === 'UID SEARCH ALL'
        ? { answer: `* SEARCH ${countdown(10_000).join(' ')}\r\nOK Done` }
        : undefined;

    const { problems, uids } = await sync({ since: Date.parse('2020-01-01') });

    expect(uids).toEqual([1]);
    expect(problems).toEqual([expect.stringMatching(/10,000 .* export\.imap\.mail\.yahoo\.com/)]);
  });

  it('reads Gmail from All Mail, with labels, and each message once', async () => {
    const { user, proxy, book, sync } = await newMailbox(dovecot);
    user.mail.deliver('Everything', notes(2));
    user.mail.deliver('INBOX', [note(1)]);
    user.mail.deliver('Work', [note(1)]);
    actAsGmail(proxy, (uid) => (uid === 1 ? '"\\\\Inbox" Work' : '"\\\\Sent"'));
    user.settings.folders = [{ path: 'Work', chosen: true }];

    const { found } = await sync();

    expect(found.map(({ location }) => location)).toMatchObject([
      { folder: 'Everything', labels: ['Sent'], flags: ['sent'] },
      { folder: 'Everything', labels: ['Inbox', 'Work'], flags: [] },
    ]);
    expect(book.copies).toMatchObject([{ folder: 'Work' }]);
    expect(proxy.bodies).toHaveLength(2);
  });

  it('says when Gmail hides All Mail', async () => {
    const { user, proxy, sync } = await newMailbox(dovecot);
    user.mail.deliver('INBOX', [note(1)]);
    actAsGmail(proxy);
    expect(await sync()).toMatchObject({
      uids: [1],
      problems: [expect.stringContaining('All Mail')],
    });
  });

  it('stops at Gmail’s daily allowance but for new mail, and resumes later', async () => {
    const { user, proxy, book, sync } = await newMailbox(dovecot);
    user.mail.deliver('Everything', notes(200, 101), { arrived: new Date('2026-05-04') });
    actAsGmail(proxy);
    book.bytes = gmailDailyBytes.oldMail - 40_000;

    const first = await sync();
    expect(first.problems).toEqual([expect.stringContaining('Google Takeout')]);
    const oldest = first.uids.at(-1)!;
    expect(first.uids).toEqual(countdown(200, oldest));
    expect(book.bytes).toBeLessThanOrEqual(gmailDailyBytes.oldMail);

    user.mail.deliver('Everything', [note(800)]);
    expect((await sync()).uids).toEqual([201]);

    book.bytes = 0;
    expect((await sync()).uids).toEqual(countdown(oldest - 1));
    expect(proxy.bodies).toHaveLength(201);
  });
});
