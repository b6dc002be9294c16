import { afterAll, beforeAll, expect, it } from 'vitest';
import { startDovecot, type Dovecot } from '../../support/imap/dovecot.ts';
import { note, notes } from '../../support/imap/mail.ts';
import { describeWithDovecot } from '../../support/imap/suite.ts';
import { countdown, newMailbox, ownDovecot, textOf } from './harness.ts';

describeWithDovecot('syncing a mailbox', () => {
  let dovecot: Dovecot;
  beforeAll(async () => void (dovecot = await startDovecot({ prefix: 'INBOX.' })));
  afterAll(() => dovecot.stop());

  it('yields every message whole, newest first, and changes nothing', async () => {
    const { user, proxy, sync } = await newMailbox(dovecot);
    user.mail.deliver('INBOX', notes(299));
    user.mail.deliver('INBOX', [note(300)], { flags: 'T' });
    const before = user.mail.files('INBOX');

    const { found, uids, problems } = await sync();

    expect(problems).toEqual([]);
    expect(uids).toEqual(countdown(300));
    expect(found.map(textOf)).toEqual(notes(300).reverse());
    expect(found[0]!.location.flags).toEqual(['deleted']);
    expect(user.mail.files('INBOX')).toEqual(before);
    expect(proxy.commands.join('\n')).not.toMatch(/SELECT|STORE|EXPUNGE|CLOSE|BODY\[/);
  });

  it('resumes a stopped sync, then fetches only what is new', async () => {
    const { user, proxy, sync } = await newMailbox(dovecot);
    user.mail.deliver('INBOX', notes(80));
    expect((await sync({}, 30)).uids).toEqual(countdown(80, 51));
    user.mail.deliver('INBOX', [note(81)]);
    expect((await sync()).uids).toEqual([81, ...countdown(50)]);

    proxy.bodies.length = 0;
    expect((await sync()).uids).toEqual([]);
    expect(proxy.bodies).toEqual([]);
  });

  it('follows mail that was moved or deleted elsewhere, and folders that were', async () => {
    const { user, book, sync } = await newMailbox(dovecot);
    user.mail.deliver('INBOX', notes(3));
    user.mail.deliver('Old', [note(4)]);
    user.mail.folder('Kept');
    await sync();
    await user.elsewhere(async (client) => {
      await client.mailboxOpen('INBOX');
      await client.messageMove('1', 'Kept', { uid: true });
      await client.messageDelete('2', { uid: true });
      await client.mailboxDelete('Old');
    });

    await sync();

    expect(book.stored.map((each) => [each.location.folder, textOf(each)])).toEqual([
      ['INBOX', note(3)],
      ['INBOX.Kept', note(1)],
    ]);
  });

  it('starts a folder afresh when its UIDVALIDITY changes', async () => {
    const { user, book, sync } = await newMailbox(dovecot);
    user.mail.deliver('Work', notes(2));
    await sync();
    await user.elsewhere((client) => client.mailboxDelete('Work'));
    user.mail.deliver('Work', notes(2, 11));

    expect((await sync()).uids).toEqual([2, 1]);
    expect(book.stored.map(textOf)).toEqual([note(12), note(11)]);
  });

  it('goes by arrival, not the Date header, for a start date', async () => {
    const { user, proxy, sync } = await newMailbox(dovecot);
    user.mail.deliver('INBOX', [note(1)], { arrived: new Date('2026-06-30T23:59:00Z') });
    user.mail.deliver('INBOX', [note(2)], { arrived: new Date('2026-07-01T00:00:00Z') });

    expect((await sync({ since: Date.parse('2026-07-01T00:00:00Z') })).uids).toEqual([2]);
    expect(proxy.bodies).toEqual([2]);
    expect((await sync()).uids).toEqual([1]);
  });

  it('marks Sent mail, and leaves out views that repeat other folders', async () => {
    const { user, sync } = await newMailbox(dovecot);
    user.mail.deliver('Outgoing', [note(1)]);
    user.mail.deliver('Everything', [note(1)]);

    const { found } = await sync();

    expect(found.map(({ location }) => [location.folder, location.flags])).toEqual([
      ['INBOX.Outgoing', ['sent']],
    ]);
  });

  it('finds a folder as people write it, in any script', async () => {
    const { user, sync } = await newMailbox(dovecot);
    await user.elsewhere(async (client) => {
      await client.mailboxCreate('Büro & 日本.100% #1');
      await client.append('Büro & 日本.100% #1', note(1));
    });

    const { found } = await sync({ folders: ['büro & 日本/100% #1'] });

    expect(found[0]!.location.folder).toBe('INBOX.Büro & 日本.100% #1');
  });

  it('names the folders there are when one is missing', async () => {
    const { user, sync } = await newMailbox(dovecot);
    user.mail.folder('Work');
    await expect(sync({ folders: ['Wrok'] })).rejects.toThrow(
      'The server has no folder “Wrok”. Choose one of: INBOX, INBOX.Work.',
    );
    user.settings.folders = [{ path: 'user.gone', chosen: true }];
    expect((await sync()).problems).toEqual([expect.stringContaining('“user.gone” is no longer')]);
  });

  it.each([
    { prefix: 'INBOX.', unlistedNamespaces: false },
    { prefix: '', unlistedNamespaces: true },
  ])('reads other users’ and public folders when chosen: %o', async (options) => {
    const server = await ownDovecot(options);
    const { user, sync } = await newMailbox(server);
    const colleague = server.addUser('bob');
    colleague.mail.deliver('Sent', [note(1)]);
    colleague.mail.share('Sent', user.name, 'lr');
    server.publicMail.deliver('Sales', [note(2)]);
    server.publicMail.share('Sales', user.name, 'lr');
    expect((await sync()).found).toEqual([]);

    user.settings.folders = ['user.bob.Sent', 'Public.Sales'].map((path) => ({
      path,
      chosen: true,
    }));
    const { found, problems } = await sync();

    expect(problems).toEqual([]);
    expect(new Set(found.map(textOf))).toEqual(new Set(notes(2)));
    expect(found.flatMap(({ location }) => location.flags)).toEqual([]);
  });
});
