import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { sandboxArguments } from '../../scripts/electron-runtime.ts';
import { lure, many, mbox } from '../support/engine.ts';
import { appRoot } from '../support/launch.ts';
import { delivered } from '../support/mail.ts';
import { messagesPage, toast } from '../support/screens.ts';
import {
  accessibilityFaults,
  describeWindow,
  launchApp,
  runtime,
  type App,
} from '../support/window.ts';

const plain = (subject: string) => `${delivered({ subject }).toString()}\n`;

describeWindow('sources and the life of the app', () => {
  const folder = mkdtempSync(join(tmpdir(), 'lurelight-sources-'));
  const home = join(folder, 'home');
  let app: App;
  const button = (name: string) => app.page.getByRole('button', { name });
  const card = (name: string) => app.page.getByRole('region', { name });
  const counts = (name: string) =>
    expect.poll(() => card(name).getByRole('definition').allInnerTexts());

  function write(name: string, content: string | Buffer): string {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  }

  async function open(path: string) {
    await app.choose(path);
    await app.menu('open-files');
  }

  beforeAll(async () => void (app = await launchApp({ home })));
  afterEach(() => expect(app.errors).toEqual([]));
  afterAll(async () => {
    await app.close();
    rmSync(folder, { recursive: true });
  });

  test('an empty file gets an error that names it, and the welcome screen stays', async () => {
    await open(write('empty.mbox', ''));
    await toast(app.page, /empty\.mbox.*empty/);
    await button('Try the sample mailbox').waitFor();
    await button('Dismiss').click();
  });

  test('a source’s counts add up, with a reason for each shortfall', async () => {
    const encrypted = delivered({
      subject: 'Sealed',
      text: '-----BEGIN PGP MESSAGE-----\n\nhQEM\n',
    })
      .toString()
      .replace('text/plain', 'application/octet-stream');
    await open(write('office.mbox', mbox([plain('Hello'), encrypted])));
    await toast(app.page, /^Scanned 2 messages/);
    await app.go('Sources');
    await counts('office.mbox').toEqual(['2', '1', '1', '0', expect.any(String)]);
    expect(await card('office.mbox').getByRole('table').innerText()).toMatch(/encrypted/i);
    expect(await accessibilityFaults(app.page)).toEqual([]);

    await button('Show these messages').click();
    const messages = messagesPage(app.page);
    await messages.verdict.getByText('Not inspected:').waitFor();
    expect(await messages.rows.allInnerTexts()).toEqual([expect.stringContaining('Sealed')]);
    await button('Remove Not inspected in full').click();
  });

  test('naming another receiving server withdraws belief in the first', async () => {
    await app.go('Sources');
    await button('More about office.mbox').click();
    await app.page.getByRole('menuitem', { name: 'Receiving server' }).click();
    await app.page.getByLabel('Server name').fill('mx.other.example');
    await button('Save').click();
    await toast(app.page, 'Changed the receiving server');
    await app.go('Messages');
    await messagesPage(app.page).open('Hello');
    await app.page.getByRole('tab', { name: 'Delivery' }).click();
    await app.page.getByText('left no results that can be trusted').waitFor();
  });

  test('the sample can be cleared once real mail is in', async () => {
    await app.menu('open-sample');
    await toast(app.page, /^Scanned 24 messages/);
    await app.go('Sources');
    await card('Sample mailbox').waitFor();
    expect(await accessibilityFaults(app.page)).toEqual([]);
    await button('Clear the sample').click();
    await card('Sample mailbox').waitFor({ state: 'detached' });
    await card('office.mbox').waitFor();
    expect(await button('Clear the sample').count()).toBe(0);
  });

  test('a second launch hands its file to the open window', async () => {
    const file = write('second.eml', delivered({ subject: 'Opened with' }));
    const second = spawn(runtime.electron, [appRoot, ...sandboxArguments, 'second.eml'], {
      cwd: folder,
      env: { ...process.env, ...runtime.env, LURELIGHT_HOME: home },
      stdio: 'ignore',
    });
    expect(await once(second, 'exit')).toEqual([0, null]);
    await toast(app.page, /^Scanned 1 message/);

    await app.go('Sources');
    await button('More about second.eml').click();
    await app.page.getByRole('menuitem', { name: 'Remove' }).click();
    await app.page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
    await card('second.eml').waitFor({ state: 'detached' });
    expect(existsSync(file)).toBe(true);
  });

  test('a scan shows warnings as it runs, and resumes after a cancel and after a crash', async () => {
    const notes = many(11_999, (n) => plain(`Note ${n}`));
    // The app itself reacts, at the first chance: this test's own polling could outlast the scan.
    await app.page.evaluate(`new MutationObserver((_, observer) => {
      const text = (selector) => document.querySelector(selector)?.textContent ?? '';
      if (!text('[role=listbox]').includes('paypa1') || !/\\d a second/.test(text('nav'))) return;
      observer.disconnect();
      document.querySelector('[aria-label=Scan] button').click();
    }).observe(document.body, { subtree: true, childList: true, characterData: true })`);
    await open(write('large.mbox', mbox([lure(1), ...notes])));
    await toast(app.page, /^Scan stopped/);

    await app.go('Sources');
    await app.electron.evaluate(({ app, BrowserWindow }) => {
      const contents = BrowserWindow.getAllWindows()[0]!.webContents;
      const send = contents.send.bind(contents);
      contents.send = (channel, event: { progress?: unknown }) => {
        send(channel, event);
        if (!event.progress) return;
        contents.send = send;
        const engine = app.getAppMetrics().find(({ name }) => name === 'Lurelight engine')!;
        process.kill(engine.pid, 'SIGKILL');
      };
    });
    await button('Resume scan').click();
    await toast(app.page, 'The scanner stopped unexpectedly');
    await button('Dismiss').click();
    await app.go('Sources');
    await button('Resume scan').click();
    await toast(app.page, /^Scanned 12,000 messages/);
  });

  test('the list draws only the rows in view, and reaches its end', async () => {
    const messages = messagesPage(app.page);
    await messages.scope('All');
    await button('Worst first').click();
    await app.page.getByLabel('Group campaigns').uncheck();
    await app.page.keyboard.press('Escape');
    await expect.poll(() => messages.count.innerText()).toBe('12,002 messages');
    await messages.list.press('End');
    await expect.poll(() => messages.selected.getAttribute('aria-posinset')).toBe('12002');
    expect(await messages.rows.count()).toBeLessThan(40);
  });

  test('the layout, theme and page are remembered', async () => {
    await app.page.getByRole('separator', { name: 'Width of the list' }).press('ArrowRight');
    await app.go('Settings');
    await app.page.getByRole('tab', { name: 'General' }).click();
    await app.page.getByRole('radio', { name: 'Dark' }).check();
    await app.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0]!.setSize(1100, 700),
    );
    await expect.poll(() => app.page.evaluate('outerWidth')).toBe(1100);
    await app.close();

    app = await launchApp({ home });
    await app.page.getByRole('heading', { name: 'Settings' }).waitFor();
    expect(
      await app.page.evaluate(`[outerWidth, matchMedia('(prefers-color-scheme: dark)').matches]`),
    ).toEqual([1100, true]);
    await app.go('Messages');
    const splitter = app.page.getByRole('separator', { name: 'Width of the list' });
    expect(await splitter.getAttribute('aria-valuenow')).toBe('420');
  });

  test('a damaged database is explained, and opens once it is moved aside', async () => {
    await app.close();
    const database = write('damaged.db', 'This is no database. '.repeat(500));
    app = await launchApp({ args: ['--db', database] });
    await app.page.getByRole('heading', { name: 'Your data could not be opened' }).waitFor();
    await app.page.getByText('damaged.db').waitFor();
    rmSync(database);
    await button('Try again').click();
    await button('Try the sample mailbox').waitFor();
  });
});
