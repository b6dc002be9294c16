// Usage: node scripts/screenshots.ts    Redraws docs/screenshots/ from the sample mailbox.
import { join } from 'node:path';
import { openDisplay } from '../test/support/display.ts';
import { appRoot, launch } from '../test/support/launch.ts';
import { messagesPage } from '../test/support/screens.ts';
import { findElectron } from './electron-runtime.ts';

const display = await openDisplay();
const app = await launch({ electron: await findElectron({ fallback: true }), env: display.env });
const { page } = app;
const messages = messagesPage(page);

async function setTheme(theme: string): Promise<void> {
  await page.evaluate(`lurelight.request('shell.theme', { theme: '${theme}' })`);
}

async function capture(name: string): Promise<void> {
  await page.mouse.move(100, 600);
  await page.waitForTimeout(500);
  await page.screenshot({ path: join(appRoot, 'docs/screenshots', `${name}.png`) });
}

async function read(subject: string): Promise<void> {
  await messages.rows.filter({ hasText: subject }).click();
  await messages.reader.getByRole('heading', { name: subject }).waitFor();
}

try {
  await setTheme('light');
  await app.electron.evaluate(({ BrowserWindow }) => {
    BrowserWindow.getAllWindows()[0]!.setContentSize(1440, 970);
  });
  await page.getByText('Try the sample mailbox').waitFor();
  await capture('welcome');

  await app.menu('open-sample');
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await read('your password expires today');
  await capture('triage');

  await app.go('Overview');
  await capture('overview');

  await app.go('Check a message');
  await page.getByRole('radio', { name: 'Text message' }).check();
  await page
    .getByLabel('Message to check')
    .fill(
      'DHL: your parcel is on hold. Pay the £1.99 customs fee within 24 hours or it will be returned: https://dhl-redelivery.example/pay',
    );
  await page.getByRole('region', { name: 'Verdict' }).waitFor();
  await capture('check');

  await setTheme('dark');
  await app.go('Messages');
  await read('Two-factor re-enrolment');
  await messages.reader.getByRole('region', { name: 'Attachments' }).scrollIntoViewIfNeeded();
  await capture('attachment-dark');
} finally {
  await app.close();
  display.close();
}
