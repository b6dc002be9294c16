import { statSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { messagesPage, toast } from '../support/screens.ts';
import { accessibilityFaults, describeWindow, launchApp, type App } from '../support/window.ts';

describeWindow('settings', () => {
  let app: App;
  const button = (name: string) => app.page.getByRole('button', { name });
  const field = (name: string) => app.page.getByRole('textbox', { name, exact: true });
  const stored = () =>
    expect.poll(() =>
      app.page.evaluate(`lurelight.request('settings.get', {}).then((r) => r.value)`),
    );

  async function openTab(name: string) {
    await app.go('Settings');
    await app.page.getByRole('tab', { name }).click();
  }

  beforeAll(async () => {
    app = await launchApp();
    await app.menu('open-sample');
    await toast(app.page, /^Scanned/);
  });
  afterEach(() => expect(app.errors).toEqual([]));
  afterAll(() => app.close());

  test('each sensitivity states its measured effect', async () => {
    await openTab('Detection');
    await expect.poll(() => app.page.getByText(/caught \d+% of phishing/).count()).toBe(3);
    await app.page.getByRole('radio', { name: 'Catch more' }).check();
    await stored().toMatchObject({ sensitivity: 'high' });
    expect(await accessibilityFaults(app.page)).toEqual([]);
    await app.page.getByRole('radio', { name: 'Balanced' }).check();
  });

  test('domains and key people are added, checked and removed', async () => {
    await openTab('People');
    await field('Your domains').fill('not a domain');
    await button('Add to Your domains').click();
    await app.page.getByRole('alert').getByText('“not” is not a domain.').waitFor();
    await field('Your domains').fill('Alderwick.example, old.example');
    await button('Add to Your domains').click();
    await button('Remove old.example').click();
    for (const address of ['helen@alderwick.example', 'Helen@Alderwick.example']) {
      await field('Name').fill('Helen Marsh');
      await field('Their real address').fill(address);
      await button('Add to Key people').click();
      await button('Remove Helen Marsh').waitFor();
    }
    await stored().toMatchObject({
      ownDomains: ['alderwick.example'],
      keyPeople: [{ name: 'Helen Marsh', address: 'helen@alderwick.example' }],
    });
    expect(await accessibilityFaults(app.page)).toEqual([]);
  });

  test('blocking a sender from their message judges it again, until the block is lifted', async () => {
    const messages = messagesPage(app.page);
    const legitimate = messages.verdict.getByRole('heading', { name: 'Legitimate' });
    await app.go('Messages');
    await messages.open('Your Xero receipt');
    await legitimate.waitFor();
    await button('More about this sender').click();
    await app.page.getByRole('menuitem', { name: 'Block billing@post.xero.com' }).click();
    await legitimate.waitFor({ state: 'detached' });
    await openTab('People');
    await button('Remove billing@post.xero.com').click();
    await app.go('Messages');
    await legitimate.waitFor();
  });

  test('stored data is private, and can be deleted', async () => {
    const database = join(app.home, 'lurelight.db');
    await openTab('General');
    await app.page.getByText(database).waitFor();
    if (process.platform !== 'win32') expect(statSync(database).mode & 0o077).toBe(0);
    await button('Delete all data…').click();
    await button('Delete everything').waitFor();
    expect(await accessibilityFaults(app.page)).toEqual([]);
    await button('Delete everything').click();
    await toast(app.page, 'All stored data was deleted.');
    await stored().toMatchObject({ ownDomains: [] });
    await app.go('Messages');
    await button('Try the sample mailbox').waitFor();
  });
});
