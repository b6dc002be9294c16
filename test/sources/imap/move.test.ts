import { afterAll, beforeAll, expect, it } from 'vitest';
import { findPlaces, moveMessages, prepareFolder } from '../../../electron/sources/imap/move.ts';
import { startDovecot, type Dovecot } from '../../support/imap/dovecot.ts';
import { actAsGmail } from '../../support/imap/gmail.ts';
import { note, notes } from '../../support/imap/mail.ts';
import { describeWithDovecot } from '../../support/imap/suite.ts';
import { newMailbox, sessionOf } from './harness.ts';

describeWithDovecot('moving mail', () => {
  let dovecot: Dovecot;
  beforeAll(async () => void (dovecot = await startDovecot({ prefix: 'INBOX.' })));
  afterAll(() => dovecot.stop());

  type Mailbox = Awaited<ReturnType<typeof newMailbox>>;

  /** The inbox holds a message to move, and one that another app has flagged as deleted. */
  async function withDeletedNeighbour(lacking: RegExp | null) {
    const mailbox = await newMailbox(dovecot);
    mailbox.user.mail.deliver('INBOX', [note(1)], { flags: 'T' });
    mailbox.user.mail.deliver('INBOX', [note(2)]);
    if (lacking) mailbox.proxy.onLine = (line) => line.replace(lacking, '');
    return mailbox;
  }

  async function moveNewest({ user, sync }: Mailbox, between = async () => {}) {
    const { found } = await sync();
    await between();
    const session = sessionOf(user);
    const target = await prepareFolder(session, 'Quarantine');
    const [place] = await findPlaces(session, [found[0]!.location]);
    const [moved] = await Array.fromAsync(moveMessages(session, place!, [place!.uid], target.path));
    return [...moved!];
  }

  it.each([
    ['with MOVE', null],
    ['without MOVE', / MOVE(?= )/],
  ])('moves only the chosen message on a server %s', async (_, lacking) => {
    const mailbox = await withDeletedNeighbour(lacking);
    const [deleted] = mailbox.user.mail.files('INBOX');

    expect(await moveNewest(mailbox)).toMatchObject([[2, { folder: 'INBOX.Quarantine', uid: 1 }]]);
    expect(mailbox.user.mail.files('INBOX')).toEqual([deleted]);
    expect(mailbox.proxy.commands.filter((each) => /^(?:EXPUNGE|CLOSE)/.test(each))).toEqual([]);
    expect(mailbox.proxy.commands.includes('UID EXPUNGE 2')).toBe(lacking !== null);
  });

  it('refuses, and changes nothing, on a server with neither MOVE nor UIDPLUS', async () => {
    const mailbox = await withDeletedNeighbour(/ (?:MOVE|UIDPLUS)(?= )/g);
    const before = mailbox.user.mail.files('INBOX');

    await expect(moveNewest(mailbox)).rejects.toThrow('cannot move messages safely');
    expect(mailbox.user.mail.files('INBOX')).toEqual(before);
    expect(mailbox.proxy.commands.join()).not.toMatch(/CREATE|COPY|STORE|EXPUNGE/);
  });

  it('moves nothing once the folder has been renumbered', async () => {
    const mailbox = await newMailbox(dovecot);
    const { user } = mailbox;
    user.mail.deliver('Work', [note(1)]);
    const replaceFolder = async () => {
      await user.elsewhere((client) => client.mailboxDelete('Work'));
      user.mail.deliver('Work', [note(2)]);
    };

    await expect(moveNewest(mailbox, replaceFolder)).rejects.toThrow('renumbered');
    expect(user.mail.files('Work')).toHaveLength(1);
  });

  it('refuses a folder that the user may only read', async () => {
    const mailbox = await newMailbox(dovecot);
    const owner = dovecot.addUser();
    owner.mail.deliver('INBOX', [note(1)]);
    owner.mail.share('INBOX', mailbox.user.name, 'lrs');
    mailbox.user.settings.folders = [{ path: `user.${owner.name}`, chosen: true }];

    await expect(moveNewest(mailbox)).rejects.toThrow('but not move mail out of it');
    expect(mailbox.user.mail.files('Quarantine')).toEqual([]);
  });

  it('takes Gmail’s mail out of the inbox, not out of All Mail', async () => {
    const mailbox = await newMailbox(dovecot);
    mailbox.user.mail.deliver('Everything', notes(2));
    mailbox.user.mail.deliver('INBOX', [note(2)]);
    actAsGmail(mailbox.proxy);

    await moveNewest(mailbox);

    const counts = ['INBOX', 'Everything'].map((name) => mailbox.user.mail.files(name).length);
    expect(counts).toEqual([0, 2]);
  });
});
