import { expect, it } from 'vitest';
import { actAsGmail } from '../../support/imap/gmail.ts';
import { lure, note } from '../../support/imap/mail.ts';
import { describeWithDovecot } from '../../support/imap/suite.ts';
import { useOffice } from './harness.ts';

describeWithDovecot('quarantine', () => {
  const office = useOffice({ prefix: 'INBOX.' });
  const plan = () => office.engine.call('quarantine.plan', { filter: { verdicts: ['phishing'] } });
  const log = async () =>
    (await office.engine.call('quarantine.log', { offset: 0, limit: 9 })).entries;
  const undo = (entries: number[]) => office.engine.call('quarantine.undo', { entries });

  async function quarantinePhishing(folder = 'Quarantine') {
    const { account, sha256s } = (await plan()).movable[0]!;
    const request = { account: account.id, sha256s, folder };
    return office.engine.call('quarantine.move', request);
  }

  it('moves every copy from every folder, logs it, and undoes it, fetching nothing', async () => {
    const user = await office.newUser();
    user.mail.deliver('INBOX', [note(1), lure(1), lure(2)]);
    user.mail.deliver('Work', [lure(1)]);
    await user.save();
    const counts = () =>
      ['INBOX', 'Work', 'Quarantine'].map((name) => user.mail.files(name).length);

    const { entries, problems } = await quarantinePhishing();
    await user.sync();

    expect(problems).toEqual([]);
    expect(counts()).toEqual([1, 0, 3]);
    expect(await plan()).toEqual({ movable: [], quarantined: expect.arrayContaining(entries) });
    expect((await log())[0]).toMatchObject({
      account: user.name,
      subject: expect.stringContaining('suspended'),
      toFolder: 'INBOX.Quarantine',
      restoredAt: null,
    });

    expect((await undo(entries)).problems).toEqual([]);
    expect(await undo(entries)).toEqual({ entries: [], problems: [] });
    await user.sync();

    expect(counts()).toEqual([3, 1, 0]);
    expect((await log()).map(({ restoredAt }) => restoredAt !== null)).toEqual([true, true, true]);
    expect(await plan()).toMatchObject({
      movable: [{ lastFolder: 'INBOX.Quarantine' }],
      quarantined: [],
    });
    expect(user.proxy.bodies).toHaveLength(4);
  });

  it('refuses the Sent folder, whose mail is trusted as the user’s own', async () => {
    const user = await office.newUser();
    user.mail.deliver('INBOX', [lure()]);
    user.mail.folder('Outgoing');
    await user.save();
    expect((await quarantinePhishing('Outgoing')).problems).toEqual([
      expect.stringContaining('Choose another'),
    ]);
  });

  it('moves mail out of a shared folder and back', async () => {
    const [user, owner] = [await office.newUser(), office.dovecot.addUser()];
    owner.mail.deliver('INBOX', [lure()]);
    owner.mail.share('INBOX', user.name, 'lrwstie');
    await user.save({ folders: [{ path: `user.${owner.name}`, chosen: true }] });

    const { entries } = await quarantinePhishing();
    expect(owner.mail.files('INBOX')).toHaveLength(0);
    await undo(entries);
    expect(owner.mail.files('INBOX')).toHaveLength(1);
  });

  it('says which mail had gone already, and moves the rest', async () => {
    const user = await office.newUser();
    user.mail.deliver('INBOX', [lure(1), lure(2)]);
    await user.save();
    await user.elsewhere(async (client) => {
      await client.mailboxOpen('INBOX');
      await client.messageDelete('1', { uid: true });
    });

    expect(await quarantinePhishing()).toEqual({
      entries: [expect.any(Number)],
      problems: ['One message was no longer in “INBOX”.'],
    });
  });

  it('undoes a move after the quarantine folder was renumbered', async () => {
    const user = await office.newUser();
    user.mail.deliver('INBOX', [lure()]);
    await user.save();
    const { entries } = await quarantinePhishing();
    await user.elsewhere((client) => client.mailboxDelete('Quarantine'));
    user.mail.deliver('Quarantine', [note(1), lure()]);

    expect((await undo(entries)).problems).toEqual([expect.stringContaining('renumbered')]);
    await user.sync();
    await undo(entries);

    expect(await office.foldersOf((await log())[0]!.sha256)).toEqual(['INBOX']);
  });

  it('leaves Gmail’s message in All Mail, and returns it to the inbox', async () => {
    const user = await office.newUser();
    for (const folder of ['INBOX', 'Everything']) user.mail.deliver(folder, [lure()]);
    actAsGmail(user.proxy);
    await user.save();

    const { entries } = await quarantinePhishing();
    expect(await log()).toMatchObject([{ fromFolder: 'INBOX' }]);
    expect(await office.foldersOf((await log())[0]!.sha256)).toEqual(['INBOX.Everything']);
    await undo(entries);
    expect(user.mail.files('INBOX')).toHaveLength(1);
  });
});
