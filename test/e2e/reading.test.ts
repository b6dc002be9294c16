import { hash } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { delivered } from '../support/mail.ts';
import { drop, messagesPage, toast } from '../support/screens.ts';
import { accessibilityFaults, describeWindow, launchApp, type App } from '../support/window.ts';

const lure = delivered({
  from: 'PayPal <service@account-desk.example>',
  subject: 'Final notice',
  results:
    'spf=fail smtp.mailfrom=account-desk.example; dmarc=fail header.from=account-desk.example',
  headers: [
    'Received: from pc ([192.0.2.9]) by out.sender.example; Tue, 1 Dec 2026 09:55:00 +0000',
  ],
  html: `<div style="background:#ffffff;color:#111111"><p>Your P\u0430yPal account will be suspended within 24 hours.</p>
    <p style="display:none">quarterly gardening newsletter</p>
    <p style="color:#bbbbbb">Verify your password now: <a href="https://sign-in.account-help.example/a">www.paypal.com</a></p></div>`,
});

describeWindow('reading a message', () => {
  const folder = mkdtempSync(join(tmpdir(), 'lurelight-reading-'));
  const file = join(folder, 'lure.eml');
  let app: App;
  let messages: ReturnType<typeof messagesPage>;
  const tab = (name: string) => app.page.getByRole('tab', { name }).click();
  const panel = () => expect.poll(() => app.page.getByRole('tabpanel').innerText());

  beforeAll(async () => {
    writeFileSync(file, lure);
    app = await launchApp({ args: [file] });
    messages = messagesPage(app.page);
    await messages.verdict.getByRole('heading', { name: 'Phishing' }).waitFor();
  });
  afterEach(() => expect(app.errors).toEqual([]));
  afterAll(async () => {
    await app.close();
    rmSync(folder, { recursive: true });
  });

  test('two to five reasons lead; each teaches, and jumps to its place', async () => {
    const reasons = await messages.verdict
      .getByRole('list', { name: 'Reasons' })
      .getByRole('listitem')
      .all();
    expect(reasons.length).toBeGreaterThanOrEqual(2);
    expect(reasons.length).toBeLessThanOrEqual(5);
    for (const reason of reasons) {
      await reason.getByRole('button').click();
      await reason.getByText('Next time:').waitFor();
      await messages.reader.locator('mark:focus, [data-place]:focus').waitFor();
    }
    await reasons[0]!
      .page()
      .getByRole('button', { name: /from PayPal/ })
      .first()
      .click();
    await messages.reader.locator('[data-place=sender] mark:focus').waitFor();
  });

  test.each(['Plain', 'Formatted'])(
    'the %s view is highlighted, and tells where links lead',
    async (style) => {
      await tab('Message');
      await app.page.getByRole('radio', { name: style }).check();
      const body = messages.reader.locator('[data-place=body]');
      expect(await body.locator('mark[data-kind=warning]').count()).toBeGreaterThan(0);
      expect(await body.innerText()).toMatch(
        /www\.paypal\.com\s+leads to\s+sign-in\.account-help\.example\s*$/,
      );
      await panel().toContain('Warning sign');
      await panel().toContain('Cyrillic “\u0430” (U+0430)');

      await panel().not.toContain('gardening');
      await app.page.getByRole('button', { name: 'Hidden text' }).click();
      await panel().toContain('quarterly gardening newsletter');
      await app.page.getByRole('button', { name: 'Hidden text' }).click();
    },
  );

  test.each(['dark', 'light'])('it is legible and accessible in the %s theme', async (theme) => {
    await app.page.evaluate(`lurelight.request('shell.theme', { theme: '${theme}' })`);
    await expect
      .poll(() => app.page.evaluate(`matchMedia('(prefers-color-scheme: ${theme})').matches`))
      .toBe(true);
    expect(await accessibilityFaults(app.page)).toEqual([]);
  });

  test.each([
    ['Links', 'https://sign-in.account-help.example/a'],
    ['Delivery', /fail for account-desk\.example.*5 min/s],
    ['Headers', /subject\s+Final notice/],
    ['Source', new RegExp(`${hash('sha256', lure)}.*lure\\.eml.*display:none`, 's')],
  ])('the %s tab', async (name, expected) => {
    await tab(name);
    await panel().toMatch(expected);
    expect(await accessibilityFaults(app.page)).toEqual([]);
  });

  test('evidence inside an attachment is shown in place', async () => {
    await app.menu('open-sample');
    await toast(app.page, /^Scanned \d\d messages/);
    await messages.open('Two-factor re-enrolment');
    await tab('Message');
    const files = messages.reader.getByRole('region', { name: 'Attachments' });
    expect(await files.innerText()).toMatch(
      /True type\s+application\/pdf.*SHA-256\s+[0-9a-f]{64}.*QR code: https:.*leads to/s,
    );
    expect(await files.locator('mark').count()).toBeGreaterThan(0);
    expect(await accessibilityFaults(app.page)).toEqual([]);
  });

  test('good mail shows why it was trusted, and raises no alarm', async () => {
    await messages.open('Your Xero receipt');
    await messages.verdict.getByRole('heading', { name: 'Legitimate' }).waitFor();
    expect(await messages.verdict.getByRole('list', { name: 'Reasons' }).innerText()).toMatch(
      /Reassuring:.*xero\.com/s,
    );
    expect(await messages.reader.locator('mark[data-kind=warning]').count()).toBe(0);
  });

  test('a pasted mail, text or link, and a dropped file, are checked and not kept', async () => {
    await app.go('Check a message');
    const box = app.page.getByLabel('Message to check');
    const result = app.page.getByRole('region', { name: 'Result' });
    await box.fill(lure.toString());
    await result.getByRole('heading', { name: 'Phishing' }).waitFor();
    expect(await accessibilityFaults(app.page)).toEqual([]);
    await box.fill('http://paypal.com@203.0.113.7/login');
    await result.locator('[data-place=body] .destination').getByText('203.0.113.7').waitFor();
    await app.page.getByRole('radio', { name: 'Text message' }).check();
    await box.fill('Running ten minutes late, see you at the station');
    await result.getByRole('heading', { name: 'Legitimate' }).waitFor();

    await app.page.getByRole('radio', { name: 'Mail or link' }).check();
    writeFileSync(join(folder, 'note.eml'), delivered({ subject: 'Thursday lunch' }));
    await drop(app.page, join(folder, 'note.eml'));
    await result.getByRole('heading', { name: 'Thursday lunch' }).waitFor();
    await app.go('Sources');
    await app.page.getByRole('region', { name: 'lure.eml' }).waitFor();
    expect(await app.page.getByText('note.eml').count()).toBe(0);
  });

  test('a message whose file has gone keeps its verdict and says so', async () => {
    rmSync(file);
    await app.page
      .getByRole('region', { name: 'lure.eml' })
      .getByRole('button', { name: 'Show messages' })
      .click();
    await messages.verdict.getByRole('heading', { name: 'Phishing' }).waitFor();
    expect(await messages.reader.getByRole('alert').innerText()).toContain('lure.eml');
  });
});
