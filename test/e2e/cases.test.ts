import { appendFileSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { lure, mbox, note, sha256Of } from '../support/engine.ts';
import { messagesPage, toast } from '../support/screens.ts';
import { accessibilityFaults, describeWindow, launchApp, type App } from '../support/window.ts';

describeWindow('cases', () => {
  const folder = mkdtempSync(join(tmpdir(), 'lurelight-cases-'));
  const [file, source, moved] = ['Payroll.lurecase', 'inbox.mbox', 'moved.mbox'].map((name) =>
    join(folder, name),
  ) as [string, string, string];
  const mail = mbox([lure(1), note(1)]);
  let app: App;
  const button = (name: string) => app.page.getByRole('button', { name, exact: true });
  const card = (name: string) => app.page.getByRole('region', { name, exact: true });
  const shows = (name: string, text: string | RegExp) =>
    card(name).getByText(text).first().waitFor();
  const setModel = (model: string) =>
    app.page.evaluate(`lurelight.request('settings.set', { model: '${model}' })`);

  beforeAll(async () => {
    writeFileSync(source, mail);
    app = await launchApp();
  });
  afterEach(() => expect(app.errors).toEqual([]));
  afterAll(async () => {
    await app.close();
    rmSync(folder, { recursive: true });
  });

  test('a new case takes the place of the user’s own mail', async () => {
    await app.go('Cases');
    await button('New case…').click();
    await app.page.getByLabel('Name', { exact: true }).fill('Payroll');
    await app.page.getByLabel('Examiner').fill('Ada');
    await app.page.getByLabel('Embed flagged mail').check();
    await app.choose(file);
    await button('Create…').click();
    await app.page.getByRole('button', { name: 'Working in the case Payroll' }).waitFor();
    expect(await app.page.getByRole('navigation').getByText('Learning').count()).toBe(0);
  });

  test('mail, decisions and notes go into its log', async () => {
    await app.choose(source);
    await button('Add files…').click();
    const { reader, verdict } = messagesPage(app.page);
    await toast(app.page, 'Scanned 2 messages');
    await reader.getByRole('tab', { name: 'Notes' }).click();
    await reader.getByLabel('New note').fill('Sent to <b>payroll</b> only');
    await button('Add note').click();
    await reader.getByRole('listitem').getByText('Sent to <b>payroll</b> only').waitFor();
    await verdict.getByRole('button', { name: 'Phishing', exact: true }).click();

    await app.go('Cases');
    await shows('Evidence', sha256Of(mail));
    await shows('Details', '1 of 1 warning embedded');
    await shows('Log', 'Marked as phishing.');
    expect(await card('Log').getByRole('listitem').allInnerTexts()).toEqual(
      ['Decision', 'Note', 'Source', 'Case'].map((kind) =>
        expect.stringMatching(`UTC\\s+${kind} · Ada`),
      ),
    );
    expect(await accessibilityFaults(app.page)).toEqual([]);
  });

  test('another model changes nothing until the case is re-analysed', async () => {
    await setModel('naive-bayes');
    await button('Re-analyse…').click();
    await button('Re-analyse').click();
    await toast(app.page, '2 messages analysed again');
    await shows('Details', /naive-bayes \w+: 2 messages/);
  });

  test('verifying finds a source that has moved, and one that has changed', async () => {
    renameSync(source, moved);
    await button('Verify').click();
    await shows('Evidence', 'inbox.mbox is missing');
    await app.choose(moved);
    await button('Locate…').click();
    await shows('Evidence', 'Every hash matches');
    appendFileSync(moved, '\n');
    await button('Verify').click();
    await shows('Evidence', 'moved.mbox has changed');
  });

  test('it is open again after the engine crashes', async () => {
    const engine = await app.electron.evaluate(
      ({ app }) => app.getAppMetrics().find(({ name }) => name === 'Lurelight engine')!.pid,
    );
    process.kill(engine, 'SIGKILL');
    await toast(app.page, 'Opened the case Payroll');
    await shows('Log', 'Marked as phishing.');
  });

  test('closing it leaves nothing behind, and it reopens from the recent cases', async () => {
    await button('Close case').click();
    await shows('Recent cases', 'Payroll');
    expect(await accessibilityFaults(app.page)).toEqual([]);
    await app.go('Messages');
    await app.page.getByText('Try the sample mailbox').waitFor();
    await app.go('Cases');
    await button('Open Payroll').click();
    await card('Log')
      .getByRole('button', { name: 'Your account has been suspended' })
      .first()
      .click();
    await messagesPage(app.page).reader.getByText('Verify your account now').first().waitFor();
  });
});
