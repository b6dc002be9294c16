import { afterEach, expect, it, vi } from 'vitest';
import { firstTurnMs, pollMs } from '../../../electron/engine/accounts/live-account.ts';
import { lure, note, notes } from '../../support/imap/mail.ts';
import { describeWithDovecot } from '../../support/imap/suite.ts';
import { eventually, useOffice } from './harness.ts';

describeWithDovecot('watching an account', () => {
  const office = useOffice();
  afterEach(() => void vi.useRealTimers());

  const alerts = () =>
    office.events.flatMap((event) =>
      event.type === 'new-phishing' ? event.messages.map(({ subject }) => subject.slice(-8)) : [],
    );
  const account = async () => (await office.engine.call('accounts.list', {}))[0]!;
  const idle = () => eventually(async () => expect((await account()).state).toBe('watching'));

  async function watchedUser() {
    const user = await office.newUser();
    user.mail.deliver('INBOX', [lure(0)]);
    user.mail.folder('Work');
    await user.save({ watch: true });
    await office.engine.call('accounts.watch', {});
    await idle();
    return user;
  }

  it('tells of new phishing in the inbox, and not of old or good mail', async () => {
    const user = await watchedUser();
    user.mail.deliver('INBOX', [note(1), lure(1)]);
    await eventually(() => expect(alerts()).toEqual(['(case 1)']));
  });

  it('tells of phishing that arrives during the first sync', async () => {
    const user = await office.newUser();
    user.mail.deliver('INBOX', [lure(0)]);
    user.proxy.onCommand = (command) => {
      if (!command.includes('BODY.PEEK')) return undefined;
      user.proxy.onCommand = undefined;
      user.mail.deliver('INBOX', [lure(1)]);
    };
    await office.engine.call('accounts.watch', {});

    await office.engine.call('accounts.save', user.draft({ watch: true }));

    await eventually(() => expect(alerts()).toEqual(['(case 1)']));
  });

  it('pauses a long first sync for new mail, and then ends it', async () => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    const user = await office.newUser();
    user.mail.deliver('INBOX', [lure(0), ...notes(3)], { arrived: new Date('2020-01-01') });
    let stalled = false;
    user.proxy.onCommand = (command) => {
      if (!command.includes('BODY.PEEK') || stalled) return undefined;
      stalled = true;
      // The server never ends its answer to this.
      return { send: 'IDLE' };
    };
    await office.engine.call('accounts.watch', {});
    await office.engine.call('accounts.save', user.draft({ watch: true }));
    await eventually(() => expect(user.proxy.commands).toContain('IDLE'));
    await eventually(() => expect(stalled).toBe(true));

    user.mail.deliver('INBOX', [lure(1)]);

    await eventually(() => {
      vi.advanceTimersByTime(firstTurnMs);
      expect(alerts()).toEqual(['(case 1)']);
    });
    await idle();
    expect(user.proxy.bodies[0]).toBe(5);
    expect(await office.rows()).toHaveLength(5);
    expect(alerts()).toEqual(['(case 1)']);
    expect((await account()).syncedAt).not.toBeNull();
  });

  it('polls other folders, and is silent about Junk and a backlog', async () => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    const user = await watchedUser();
    user.mail.deliver('Junk', [lure(1)]);
    user.mail.deliver('Work', [lure(2)], { arrived: new Date('2020-01-01') });
    user.mail.deliver('Work', [lure(3)]);

    vi.advanceTimersByTime(pollMs);

    await eventually(() => expect(alerts()).toEqual(['(case 3)']));
  });

  it('catches up after a dropped connection', async () => {
    const user = await watchedUser();
    user.proxy.cut();
    user.mail.deliver('INBOX', [lure(1)]);
    await eventually(() => expect(alerts()).toEqual(['(case 1)']));
  });

  it('catches up on waking, when its connection is silently dead', async () => {
    const user = await watchedUser();
    user.proxy.freeze();
    user.mail.deliver('INBOX', [lure(1)]);

    await office.engine.call('accounts.watch', {});

    await eventually(() => expect(alerts()).toEqual(['(case 1)']));
  });

  it('stops trying a password that has been changed', async () => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    const user = await watchedUser();
    user.proxy.onCommand = (command) =>
      command.startsWith('AUTH') ? { answer: 'NO [AUTHENTICATIONFAILED] Failed' } : undefined;
    user.proxy.cut();
    await eventually(async () => expect((await account()).problem?.kind).toBe('sign-in'));

    await vi.advanceTimersByTimeAsync(pollMs);

    expect((await account()).state).toBe('idle');
  });
});
