import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { inspectAttachments } from '../../electron/parse/attachments/index.ts';
import { parseMessage } from '../../electron/parse/index.ts';
import { compose } from '../../scripts/sample/compose.ts';
import { messagesPage, toast } from '../support/screens.ts';
import { accessibilityFaults, describeWindow, launchApp, type App } from '../support/window.ts';

async function textOfPdf(content: Buffer) {
  const files = [{ name: 'a.pdf', type: 'application/pdf', content }];
  const message = parseMessage(
    Buffer.from(compose({ from: 'a@b.example', subject: 'a', text: 'a', files })),
  );
  await inspectAttachments(message, {});
  return message.attachments[0]!.inspection!.text.shown;
}

describeWindow('exporting', () => {
  let app: App;
  const dialog = () => app.page.getByRole('dialog', { name: 'Export' });
  async function exportAs(format: string, out: string) {
    await app.choose(out);
    await dialog().getByRole('radio', { name: format, exact: true }).check();
    await dialog().getByRole('button', { name: 'Export…' }).click();
  }

  beforeAll(async () => {
    app = await launchApp();
    await app.page.evaluate(`lurelight.request('scan.sample', {})`);
    await app.go('Messages');
  });
  afterAll(() => app.close());

  test('everything goes into a PDF report', async () => {
    await app.menu('export');
    await dialog()
      .getByRole('radio', { name: /^Everything/ })
      .check();
    expect(await accessibilityFaults(app.page)).toEqual([]);
    await exportAs('PDF', join(app.home, 'report.pdf'));
    await toast(app.page, /Exported \d+ messages to report.pdf/);
    const text = await textOfPdf(readFileSync(join(app.home, 'report.pdf')));
    expect(text).toContain('Phishing report');
    expect(text).not.toContain('Covers only');
  });

  test('the list’s filter decides which messages are saved', async () => {
    await app.page.getByRole('button', { name: 'Export…' }).click();
    await exportAs('JSON', join(app.home, 'list.json'));
    await toast(app.page, /to list.json/);
    const rows = JSON.parse(readFileSync(join(app.home, 'list.json'), 'utf8')) as {
      verdict: string;
    }[];
    expect(rows.length).toBeGreaterThan(1);
    expect(rows.filter(({ verdict }) => !/phishing|suspicious/.test(verdict))).toEqual([]);

    await app.page.getByRole('button', { name: 'Export…' }).click();
    await exportAs('.eml files', join(app.home, 'saved'));
    await toast(app.page, /to saved/);
    expect(readdirSync(join(app.home, 'saved'))).toHaveLength(rows.length);
  });

  test('the open message is saved alone, but never over the database', async () => {
    await messagesPage(app.page).open('Reset your Dropbox password');
    await app.page.getByRole('button', { name: 'Export the selection…' }).click();
    await exportAs('PDF', join(app.home, 'lurelight.db'));
    await dialog().getByRole('alert').getByText('is the database').waitFor();
    await exportAs('.eml files', join(app.home, 'one.eml'));
    await toast(app.page, 'Exported 1 message to one.eml.');
    expect(readFileSync(join(app.home, 'one.eml'), 'utf8')).toContain(
      'Subject: Reset your Dropbox',
    );
    expect(app.errors).toEqual([]);
  });
});
