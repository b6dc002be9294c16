import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { compose } from '../../scripts/sample/compose.ts';
import { drop, messagesPage } from '../support/screens.ts';
import { describeWindow, launchApp, type App } from '../support/window.ts';

describeWindow('containment', () => {
  let connections = 0;
  const server = createServer((socket) => {
    connections++;
    socket.destroy();
  });
  let address: string;
  let app: App;
  const request = (name: string, input: unknown) =>
    app.page.evaluate(`lurelight.request(${JSON.stringify(name)}, ${JSON.stringify(input)})`);

  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    address = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    app = await launchApp();
  });
  afterAll(async () => {
    await app.close();
    server.close();
  });

  test('hostile mail stays text, and loads nothing', async () => {
    const subject = `<img src="${address}/subject">`;
    const file = join(app.home, 'hostile.eml');
    writeFileSync(
      file,
      compose({
        from: '"Bank \u202egro.knab" <x@hostile.example>',
        subject,
        html: `<meta http-equiv="refresh" content="0;${address}/refresh"><link rel="stylesheet" href="${address}/css">
          <script>document.title = 'ran'</script><img src="${address}/pixel" onerror="document.title = 'ran'">
          <iframe src="${address}/frame"></iframe><div style="background:url(${address}/back)">Dear customer</div>
          <form action="${address}/form"><input type="password"><input type="submit" value="Send"></form>
          <a href="${address}/link" target="_blank">Open it</a>`,
        files: [{ name: '<img src=x>\u202efdp.exe', type: 'application/pdf', content: 'MZ' }],
      }),
    );
    await app.page.getByText('drop files').waitFor();
    await drop(app.page, file);
    const messages = messagesPage(app.page);
    await messages.scope('All');
    await messages.reader.getByRole('heading', { name: subject }).waitFor();
    await messages.reader.locator('[data-place=body]').getByText('Open').click();
    await messages.reader.getByText('<img src=x>[U+202E]fdp.exe').first().waitFor();

    expect(await app.page.locator('main :is(a, img, iframe, form, script, link)').count()).toBe(0);
    expect(await messages.rows.innerText()).toContain('Bank [U+202E]gro.knab');
    expect(await app.page.locator('main').innerText()).not.toContain('\u202e');
    expect(await app.page.title()).toBe('Lurelight');
    expect([connections, app.errors]).toEqual([0, []]);
  });

  test('the page has no Node, markup sink, permission or network', async () => {
    const { page } = app;
    expect(await page.evaluate('[typeof require, typeof process, Object.keys(lurelight)]')).toEqual(
      ['undefined', 'undefined', ['request', 'onEvent', 'pathOf']],
    );
    await expect(page.evaluate(`document.body.innerHTML = '<b>'`)).rejects.toThrow('TrustedHTML');
    await expect(page.evaluate(`fetch('${address}')`)).rejects.toThrow();
    expect(await page.evaluate('Notification.requestPermission()')).toBe('denied');
    const fromMain = app.electron.evaluate(({ net }, url) => net.fetch(url), address);
    await expect(fromMain).rejects.toThrow('ERR_BLOCKED_BY_CLIENT');
    expect(connections).toBe(0);
  });

  test('the door refuses unknown requests, bad input and paths that no dialog gave', async () => {
    const out = join(app.home, 'report.csv');
    const save = () => request('export.save', { out, format: 'csv', filter: {} });
    expect(await request('constructor', {})).toEqual({ error: 'There is no such request.' });
    expect(await request('messages.open', { sha256: 1 })).toHaveProperty('error');
    expect(await save()).toEqual({ error: 'That file was not chosen in a dialog.' });
    expect(existsSync(out)).toBe(false);

    await app.choose(out);
    await request('shell.chooseToOpen', { title: 'Open', choose: 'file' });
    expect(await save()).toHaveProperty('error');
    await request('shell.chooseToSave', { title: 'Save', name: 'report.csv' });
    expect(await save()).not.toHaveProperty('error');
    expect(existsSync(out)).toBe(true);
  });

  test('the door refuses any other window', async () => {
    const outcome = await app.electron.evaluate(async ({ app, BrowserWindow }) => {
      const preload = `${app.getAppPath()}/dist/preload.cjs`;
      const other = new BrowserWindow({ show: false, webPreferences: { preload } });
      await other.loadURL('data:text/html,');
      const reply = await other.webContents.executeJavaScript(
        `lurelight.request('settings.get', {})`,
      );
      other.destroy();
      return reply;
    });
    expect(outcome).toEqual({ error: 'Only Lurelight’s own window may make requests.' });
  });

  test('the page cannot open a window or navigate', async () => {
    expect(await app.page.evaluate(`window.open('${address}')`)).toBeNull();
    const prevented = await app.electron.evaluate(({ BrowserWindow }, url) => {
      const { webContents } = BrowserWindow.getAllWindows()[0]!;
      return new Promise((resolve) => {
        webContents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented));
        void webContents.executeJavaScript(`location = '${url}'`);
      });
    }, address);
    expect([prevented, connections]).toEqual([true, 0]);
  });
});
