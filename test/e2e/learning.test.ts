import { afterAll, beforeAll, expect, test } from 'vitest';
import { accessibilityFaults, describeWindow, launchApp, type App } from '../support/window.ts';

describeWindow('learning', () => {
  let app: App;
  beforeAll(async () => {
    app = await launchApp({ args: ['resources/sample/sample.mbox'] });
  });
  afterAll(() => app.close());

  test('review, inspect and reset', async () => {
    const { page } = app;
    const card = (name: string) => page.getByRole('region', { name });
    await page.getByRole('option').first().waitFor();
    await app.go('Learning');
    await card('What has been learned').getByText('Nothing yet.').waitFor();

    const offered = card('Worth a look').getByRole('listitem').first();
    const subject = await offered.getByRole('button').first().innerText();
    await offered.getByRole('button', { name: 'Spam', exact: true }).click();
    await card('Your corrections').getByRole('button', { name: subject }).waitFor();
    await card('Worth a look')
      .getByRole('button', { name: subject })
      .waitFor({ state: 'detached' });
    await card('What has been learned').getByText('From 1 correction').waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);

    await page.getByRole('button', { name: 'Forget…' }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Forget' }).click();
    await card('What has been learned').getByText('Nothing yet.').waitFor();
    await card('Your corrections').getByRole('button', { name: 'Withdraw', exact: true }).click();
    await card('Your corrections').waitFor({ state: 'detached' });
    expect(app.errors).toEqual([]);
  });
});
