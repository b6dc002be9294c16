import { expect, it, onTestFinished } from 'vitest';
import { startAuthorisationServer } from '../support/imap/authorisation-server.ts';
import { startDovecot } from '../support/imap/dovecot.ts';
import { lure, notes } from '../support/imap/mail.ts';
import { describeWithDovecot } from '../support/imap/suite.ts';
import { accessibilityFaults, describeWindow, launchApp } from '../support/window.ts';

/** In the main process. */
declare const global: { notified: string[]; click(): void };

async function openApp(env: Record<string, string> = {}) {
  const app = await launchApp({ env: { LURELIGHT_KEY_STORE: 'memory', ...env } });
  onTestFinished(() => app.close());
  const dialog = app.page.getByRole('dialog');
  const press = (name: string | RegExp) =>
    dialog.getByRole('button', { name, exact: true }).click();
  const fill = (label: string, text: string) =>
    dialog.getByLabel(label, { exact: true }).fill(text);
  await app.page.getByRole('button', { name: 'Add an account' }).click();
  return { app, page: app.page, dialog, press, fill };
}

describeWindow('accounts in the window', () => {
  describeWithDovecot('with a mail server', () => {
    it('adds an account, warns of new phishing, quarantines it and undoes that', async () => {
      const dovecot = await startDovecot({ prefix: 'INBOX.' });
      onTestFinished(() => dovecot.stop());
      const [ann, sales] = [dovecot.addUser('ann'), dovecot.addUser('sales')];
      ann.mail.deliver('INBOX', notes(3));
      sales.mail.deliver('INBOX', notes(2, 4));
      sales.mail.share('INBOX', 'ann', 'lr');
      const { app, page, dialog, press, fill } = await openApp();
      await app.electron.evaluate(({ Notification }) => {
        global.notified = [];
        Notification.isSupported = () => true;
        Notification.prototype.show = function () {
          global.notified.push(this.title);
          global.click = () => this.emit('click');
        };
      });

      await fill('Email address', 'ann@office.example');
      await fill('Password', 'wrong');
      await fill('IMAP server', `127.0.0.1:${dovecot.port}`);
      await fill('User name', 'ann');
      expect(await dialog.getByLabel('Port').inputValue()).toBe(String(dovecot.port));
      await press('Connect');
      await dialog.getByText(dovecot.fingerprint.slice(-47)).waitFor();
      expect(await accessibilityFaults(page)).toEqual([]);
      await press('Pin it to this account');
      await dialog.getByText('Check the user name and password').waitFor();
      await fill('Password', ann.password);
      await press('Connect');
      await dialog.getByLabel('sales').check();
      await dialog.getByText('5 messages in 2 folders').waitFor();
      expect(await accessibilityFaults(page)).toEqual([]);
      await press('Add account');
      const card = page.getByRole('region', { name: 'ann@office.example' });
      await card.getByText('5 messages · synced').waitFor();
      await card.getByText('Watching').waitFor();

      ann.mail.deliver('INBOX', [lure()]);
      await expect
        .poll(() => app.electron.evaluate(() => global.notified))
        .toEqual(['Phishing in ann@office.example']);
      await app.electron.evaluate(() => global.click());
      await page.getByRole('option', { name: /has been suspended/ }).click();
      await page.getByRole('definition').getByText('INBOX', { exact: true }).waitFor();
      await page.getByRole('button', { name: 'Quarantine…' }).click();
      await press('Move');
      await page.getByText('Quarantined 1 message.').waitFor();
      expect(ann.mail.files('Quarantine')).toHaveLength(1);
      expect(ann.mail.files('INBOX')).toHaveLength(3);

      await app.go('Accounts');
      await page.getByText('From INBOX to INBOX.Quarantine').waitFor();
      expect(await accessibilityFaults(page)).toEqual([]);
      await page.getByRole('button', { name: 'Move back' }).click();
      await page.getByText('Moved back', { exact: true }).waitFor();
      expect(ann.mail.files('INBOX')).toHaveLength(4);

      await page.getByLabel('Keep watching when the window is closed').check();
      await expect
        .poll(() => page.evaluate(`lurelight.request('tray.show', {})`))
        .toEqual({ value: true });
      const windowsAfterClosing = await app.electron.evaluate(({ BrowserWindow }) => {
        BrowserWindow.getAllWindows()[0]!.close();
        return BrowserWindow.getAllWindows().map((window) => window.isVisible());
      });
      expect(windowsAfterClosing).toEqual([false]);
      expect(app.errors).toEqual([]);
    });

    it('explains a client ID, and signs in through the system browser', async () => {
      const service = await startAuthorisationServer();
      const dovecot = await startDovecot({ introspectionUrl: service.introspectionUrl });
      onTestFinished(() => dovecot.stop());
      onTestFinished(() => service.stop());
      dovecot.addUser('ann').mail.deliver('INBOX', notes(1));
      const { app, page, dialog, press, fill } = await openApp({
        LURELIGHT_OAUTH_ORIGIN: service.origin,
      });
      await app.electron.evaluate(({ shell }) => {
        shell.openExternal = async (url) => void fetch(url);
      });

      await fill('Email address', 'ann@outlook.com');
      await dialog.getByText('How to get a client ID').click();
      await dialog.getByText('IMAP.AccessAsUser.All').waitFor();
      expect(await dialog.getByLabel('Password').count()).toBe(0);
      await fill('Client ID', 'app');
      await dialog.getByText('Server settings').click();
      await fill('IMAP server', '127.0.0.1');
      await fill('Port', String(dovecot.port));
      await fill('User name', 'ann');
      await press('Sign in with Microsoft');
      await press('Pin it to this account');
      await press('Add account');
      await page.getByText('1 message · synced').waitFor();
      expect(service.visits).toHaveLength(1);

      await page.getByRole('button', { name: 'Remove the account' }).click();
      await press('Remove');
      await page.getByText('No accounts yet').waitFor();
      expect(app.errors).toEqual([]);
    });
  });
});
