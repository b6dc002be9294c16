import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { delivered } from '../support/mail.ts';
import { startHub, type Hub } from '../support/model-hub.ts';
import { accessibilityFaults, describeWindow, launchApp, type App } from '../support/window.ts';

const texts = {
  phishing: 'Your account has been suspended. Click here to verify your password immediately.',
  legitimate: 'Thanks, Jeff. I have attached the draft schedule; let me know what you think.',
};

describeWindow('models', () => {
  let app: App;
  let hub: Hub;

  beforeAll(async () => {
    [app, hub] = await Promise.all([launchApp(), startHub()]);
    await hub.writePack(join(app.home, 'models/remote'));
  });

  afterAll(async () => {
    hub.close();
    await app.close();
  });

  test('downloads a model, pauses, resumes, and makes it the one in use', async () => {
    const { page } = app;
    await app.go('Settings');
    await page.getByRole('tab', { name: 'Models' }).click();
    await page.getByText(/^Running on/).waitFor();
    const row = page.getByRole('listitem', { name: 'Remote CNN' });
    expect(await row.getByRole('radio').isDisabled()).toBe(true);

    hub.faults.push('stall');
    await row.getByRole('button', { name: /^Download .* from 127/ }).click();
    const done = async () =>
      Number(await row.getByRole('progressbar').getAttribute('aria-valuenow'));
    await expect.poll(done).toBeGreaterThan(0);
    expect(await accessibilityFaults(page)).toEqual([]);
    await row.getByRole('button', { name: 'Pause' }).click();
    await row.getByRole('button', { name: /^Download/ }).click();

    await row.getByRole('radio').check();
    await page.getByText('judges by wording alone').waitFor();
    expect(hub.ranges).toEqual([undefined, expect.stringMatching(/^bytes=\d+-$/)]);
  });

  test('compares models on one message', async () => {
    const { page } = app;
    await app.go('Compare models');
    for (const name of ['Auto', 'Text messages', 'Remote CNN']) {
      await page.getByRole('checkbox', { name, exact: true }).uncheck();
    }
    await page.getByLabel('Message to compare on').fill(texts.phishing);
    await page.getByRole('button', { name: 'Compare', exact: true }).click();
    const table = page.getByRole('table', { name: 'What each model says' });
    await expect.poll(() => table.getAttribute('aria-busy')).toBe('false');
    expect(await table.getByRole('rowheader').allInnerTexts()).toEqual(['Naive Bayes', 'CNN']);
    expect(await table.getByRole('cell', { name: 'Phishing', exact: true }).count()).toBe(2);
    expect((await table.locator('mark').allInnerTexts()).join(' ')).toContain('account');
  });

  test('compares them on labelled mail, with confusion matrices and ROC curves', async () => {
    const { page } = app;
    const folder = join(app.home, 'labelled');
    for (const [label, text] of Object.entries(texts)) {
      await mkdir(join(folder, label), { recursive: true });
      await writeFile(join(folder, label, 'one.eml'), delivered({ text }));
    }
    await app.choose(folder);
    await page.getByRole('button', { name: 'Choose a folder…' }).click();
    const matrix = page.getByRole('table', { name: 'CNN', exact: true });
    await expect
      .poll(() => matrix.locator('tbody td').allInnerTexts())
      .toEqual(['1', '0', '0', '1']);
    expect(
      await page
        .getByRole('img', { name: /^ROC curves/ })
        .locator('polyline')
        .count(),
    ).toBe(2);
    expect(await accessibilityFaults(page)).toEqual([]);
    expect(app.errors).toEqual([]);
  });
});
