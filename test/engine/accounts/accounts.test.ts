import { expect, it } from 'vitest';
import { gmailDailyBytes } from '../../../electron/sources/imap/provider-limits.ts';
import { addDownload } from '../../../electron/store/accounts/downloads.ts';
import { readMailbox } from '../../../electron/store/mailbox.ts';
import { actAsGmail } from '../../support/imap/gmail.ts';
import { lure, note, notes } from '../../support/imap/mail.ts';
import { describeWithDovecot } from '../../support/imap/suite.ts';
import { useOffice } from './harness.ts';

describeWithDovecot('accounts', () => {
  const office = useOffice();
  const sources = () => office.engine.call('sources.list', {});

  it('scans a new account, and afterwards only lists folders that have not changed', async () => {
    const user = await office.newUser();
    user.mail.deliver('INBOX', [lure(), ...notes(3)]);
    await user.save();
    expect(await sources()).toMatchObject([
      { kind: 'account', found: 4, warnings: 1, complete: true },
    ]);
    expect(user.proxy.bodies).toHaveLength(4);

    user.proxy.commands.length = 0;
    await user.sync();
    expect(user.proxy.commands.join()).not.toMatch(/EXAMINE|FETCH/);
  });

  it('teaches the mailbox its own address and whom it writes to', async () => {
    const user = await office.newUser();
    user.mail.deliver('Outgoing', [note(1)]);
    await user.save();

    const { core } = office.engine;
    expect(readMailbox(core.db, core.settings())).toMatchObject({
      ownAddresses: [user.settings.address],
      writtenTo: [{ address: 'team@office.example' }],
    });
  });

  it('keeps flagged mail for reading offline, and fetches the rest when asked', async () => {
    const user = await office.newUser();
    user.mail.deliver('INBOX', [lure(), ...notes(2)]);
    await user.save();
    const [flagged, marked, other] = (await office.rows()).map(({ sha256 }) => sha256);
    const source = (sha256 = '') => office.engine.call('messages.source', { sha256 });
    expect(await source(other)).toContain('Subject: Minutes');
    await office.engine.call('messages.mark', {
      filter: { sha256s: [marked!] },
      label: 'phishing',
    });
    await user.sync();

    await office.restart();

    expect(await source(flagged)).toBe(lure());
    expect(await source(marked)).toContain('Subject: Minutes');
    expect(await user.sync()).toMatchObject({
      secretInMemory: true,
      problem: { kind: 'sign-in', message: expect.stringContaining('Enter its password again') },
    });
  });

  it('keeps a decision and an analysis through a move and a change of UIDVALIDITY', async () => {
    const user = await office.newUser();
    user.mail.deliver('Work', [lure(), note(1)]);
    await user.save();
    const { sha256 } = (await office.rows())[0]!;
    await office.engine.call('messages.mark', { filter: { sha256s: [sha256] }, label: 'spam' });
    await user.elsewhere((client) => client.mailboxDelete('Work'));
    user.mail.deliver('Work', notes(2, 2));
    user.mail.deliver('INBOX', [lure()]);

    await user.sync();

    expect((await office.rows()).map(({ subject }) => subject)).not.toContain('Minutes 1');
    expect(await sources()).toMatchObject([{ found: 3 }]);
    expect(await office.engine.call('messages.open', { sha256 })).toMatchObject({
      row: { decision: 'spam' },
      locations: [{ folder: 'INBOX' }],
    });
  });

  it('does not fetch Gmail’s mail again when it moves or has labels', async () => {
    const user = await office.newUser();
    user.mail.deliver('Everything', notes(2));
    user.mail.deliver('Work', [note(1)]);
    user.mail.folder('Trash');
    actAsGmail(user.proxy);
    await user.save({ folders: [{ path: 'Work', chosen: true }] });
    await user.elsewhere(async (client) => {
      await client.mailboxOpen('Everything');
      await client.messageMove('2', 'Trash', { uid: true });
    });

    await user.sync();

    expect(await sources()).toMatchObject([{ found: 3, folders: ['Everything', 'Trash', 'Work'] }]);
    expect(await office.rows()).toHaveLength(2);
    expect(user.proxy.bodies).toHaveLength(2);
  });

  it('remembers Gmail’s allowance across a restart', async () => {
    const user = await office.newUser();
    user.mail.folder('Everything');
    actAsGmail(user.proxy);
    const { url } = await user.save();
    addDownload(office.engine.core.db, url, gmailDailyBytes.newMail);
    user.mail.deliver('Everything', [note(1)]);

    await office.restart();
    await user.save();

    expect(await sources()).toMatchObject([
      {
        found: 0,
        complete: false,
        problems: [expect.stringContaining('daily download allowance')],
      },
    ]);
  });

  it('syncs one account while another fails, and keeps the failing one’s mail', async () => {
    const [failing, sound] = [await office.newUser(), await office.newUser()];
    failing.mail.deliver('INBOX', [note(1)]);
    await Promise.all([failing.save(), sound.save()]);
    sound.mail.deliver('INBOX', [note(2)]);
    failing.proxy.onLine = () => null;

    const [first, second] = await Promise.all([failing.sync(), sound.sync()]);

    expect([first.problem?.kind, second.problem]).toEqual(['passing', null]);
    expect(await office.rows()).toHaveLength(2);
  });

  it('forgets the mail of a folder that is no longer chosen', async () => {
    const user = await office.newUser();
    user.mail.deliver('INBOX', [note(1)]);
    user.mail.deliver('Work', [note(2)]);
    await user.save();
    await user.save({ folders: [{ path: 'Work', chosen: false }] });
    expect(await office.rows()).toMatchObject([{ subject: 'Minutes 1' }]);
  });

  it('saves no account that does not work, and none twice', async () => {
    const user = await office.newUser();
    const unpinned = office.engine.call('accounts.save', user.draft({ pin: '' }));
    await expect(unpinned).rejects.toThrow('self-signed');
    expect(await office.engine.call('accounts.list', {})).toEqual([]);

    await user.save();
    const again = { ...user.draft({ name: 'Again' }), id: null };
    await expect(office.engine.call('accounts.save', again)).rejects.toThrow('already here');
  });

  it('asks for the password again before it goes to another server', async () => {
    const user = await office.newUser();
    await user.save();
    const test = (port: number) =>
      office.engine.call('accounts.test', { ...user.draft({ port }), credential: null });

    expect((await test(user.proxy.port)).problem).toBeNull();
    expect((await test(office.dovecot.port)).problem?.message).toBe('Enter the password.');
  });

  it.each(['accounts.remove', 'sources.remove'] as const)(
    'never stores the password, and leaves no mail on disk after %s',
    async (request) => {
      const user = await office.newUser();
      user.mail.deliver('INBOX', [lure()]);
      const account = await user.save();
      await office.engine.call('messages.mark', { filter: {}, label: 'spam' });
      expect(office.onDisk()).toContain('paypa1');
      expect(office.onDisk()).not.toContain('-battery');

      const { id } = request === 'accounts.remove' ? account : (await sources())[0]!;
      await office.engine.call(request, { id });

      expect(await office.engine.call('accounts.list', {})).toEqual([]);
      expect(await sources()).toEqual([]);
      expect(office.onDisk().includes('paypa1')).toBe(false);
      expect(user.mail.files('INBOX')).toHaveLength(1);
    },
  );
});
