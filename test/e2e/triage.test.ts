import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { messagesPage, toast } from '../support/screens.ts';
import { accessibilityFaults, describeWindow, launchApp, type App } from '../support/window.ts';

describeWindow('triage of the sample mailbox', () => {
  let app: App;
  let messages: ReturnType<typeof messagesPage>;
  const count = () => expect.poll(() => messages.count.innerText());
  const press = (key: string) => app.page.keyboard.press(key);
  const button = (name: string | RegExp) => app.page.getByRole('button', { name });

  beforeAll(async () => {
    app = await launchApp();
    messages = messagesPage(app.page);
  });
  afterEach(() => expect(app.errors).toEqual([]));
  afterAll(() => app.close());

  test('the first screen offers the sample, whose worst message opens by itself', async () => {
    await button('Try the sample mailbox').waitFor();
    expect(await accessibilityFaults(app.page)).toEqual([]);
    await button('Try the sample mailbox').click();
    await toast(app.page, /^Scanned \d+ messages, \d+ warnings/);
    await messages.verdict.getByRole('heading', { name: 'Phishing' }).waitFor();
    expect(await messages.selected.getAttribute('aria-posinset')).toBe('1');
    expect(await accessibilityFaults(app.page)).toEqual([]);
  });

  test.each([
    ['sender', 'paypa1', 'has been limited'],
    ['subject', 'christmas', 'Christmas lunch'],
    ['body', 'onedrive', 'password expires today'],
    ['link', 'session-renew', 'password expires today'],
  ])('search finds a word of the %s', async (_, words, subject) => {
    await messages.scope('All');
    await messages.search.fill('nosuchword');
    await app.page.getByText('No messages match').waitFor();
    await messages.search.fill(words);
    await messages.rows.filter({ hasText: subject }).first().waitFor();
  });

  test('a campaign is one row, decided with one key and undone with another', async () => {
    await messages.search.fill('session-renew');
    await count().toBe('3 messages in 1 group');
    await messages.verdict.getByRole('group', { name: 'Mark all 3 as' }).waitFor();
    await press('Enter');
    await press('s');
    await toast(app.page, 'Marked 3 messages as spam.');
    await messages.verdict.getByText('Your decision. Lurelight had said phishing.').waitFor();
    await press('z');
    await toast(app.page, 'Undid your decision on 3 messages.');
    await messages.verdict.getByRole('heading', { name: 'Phishing' }).waitFor();
  });

  test('a campaign opens into its messages, and several are decided at once', async () => {
    await button('Show all 3').click();
    await count().toBe('3 messages');
    await messages.rows.nth(0).click();
    await messages.rows.nth(2).click({ modifiers: ['ControlOrMeta'] });
    await messages.reader.getByText('2 messages selected').waitFor();
    expect(await accessibilityFaults(app.page)).toEqual([]);
    await messages.reader.getByRole('button', { name: 'Phishing' }).click();
    await expect.poll(() => messages.rows.getByText('Your decision').count()).toBe(2);

    await button(/^Filter$/).click();
    await app.page.getByLabel('Only messages I have not decided').check();
    await count().toBe('1 message');
    expect(await accessibilityFaults(app.page)).toEqual([]);
    await press('Escape');
    await button('Undo').click();
    await count().toBe('3 messages');
    await button('Remove Undecided').click();
    await button('Remove One campaign').click();
  });

  test('the keyboard moves, extends, selects all, and goes on after a decision', async () => {
    await messages.search.fill('');
    await messages.scope('Warnings');
    await messages.rows.nth(4).waitFor();
    await expect.poll(() => messages.rows.getByText('Legitimate', { exact: true }).count()).toBe(0);
    await messages.rows.first().click();
    await press('j');
    await press('Shift+ArrowDown');
    await expect.poll(() => messages.selected.count()).toBe(2);
    await press('ControlOrMeta+a');
    const total = parseInt(await messages.count.innerText());
    await messages.reader.getByText(`${total} messages selected`).waitFor();

    await press('Home');
    const second = await messages.rows.nth(1).locator('p').first().innerText();
    await press('p');
    await toast(app.page, /^Marked/);
    await expect.poll(() => messages.selected.innerText()).toContain(second);
    await app.menu('undo');
    await toast(app.page, /^Undid/);
  });

  test('sorting and the date, cue and source filters', async () => {
    await messages.scope('All');
    await button('Worst first').click();
    await app.page.getByRole('radio', { name: 'Oldest first' }).check();
    await press('Escape');
    await expect.poll(() => messages.rows.first().innerText()).toMatch(/Site boards|Diary/);

    await button(/^Filter$/).click();
    await app.page.getByLabel('Source or account').selectOption('Sample mailbox');
    await app.page.getByLabel('From date').fill('2026-12-07');
    await app.page.getByLabel('To date').fill('2026-12-07');
    await expect.poll(() => messages.rows.filter({ hasNotText: /\b7\b/ }).count()).toBe(0);
    await messages.rows.filter({ hasText: 'paypa1' }).waitFor();
    await app.page.getByLabel('Sign found').selectOption('Program attached');
    await press('Escape');
    await button('Clear the filters').click();
    await messages.rows.nth(5).waitFor();
  });

  test('every chart of the overview leads to the messages that it counts', async () => {
    const charts = [
      'Warnings over time',
      'Kinds of attack',
      'Brands impersonated',
      'Who is targeted most',
      'Warnings by mailbox',
    ];
    for (const name of charts) {
      await app.go('Overview');
      const bar = app.page.getByRole('region', { name }).getByRole('button').first();
      const [, warnings] = /(\d+) warnings?$/.exec((await bar.getAttribute('aria-label'))!)!;
      await bar.click();
      await count().toMatch(new RegExp(`^${warnings} message`));
    }
    await app.menu('show-overview');
    await button(/^Review \d+ warnings/).waitFor();
    expect(await accessibilityFaults(app.page)).toEqual([]);
  });

  test('the shortcut sheet opens with a question mark, and keeps keys from the list', async () => {
    await app.go('Messages');
    await messages.verdict.waitFor();
    await press('?');
    const sheet = app.page.getByRole('dialog', { name: 'Keyboard shortcuts' });
    await sheet.waitFor();
    await press('l');
    expect(await accessibilityFaults(app.page)).toEqual([]);
    await press('Escape');
    await sheet.waitFor({ state: 'detached' });
    await press('z');
    await toast(app.page, 'Nothing to undo.');
  });
});
