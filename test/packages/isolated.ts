// Runs inside a new network namespace, as: node isolated.ts APP_FOLDER WORK_FOLDER
// Uses the packaged app on hostile mail under strace, and prints what it tried to reach.
import { execFile, execFileSync, spawn } from 'node:child_process';
import { hash } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { chromium, type Page } from 'playwright-core';
import { hostileMail, hostileSubjects } from '../support/hostile.ts';
import { messagesPage } from '../support/screens.ts';

const [app, work] = process.argv.slice(2) as [string, string];
const mail = join(work, 'mail');
const run = promisify(execFile);

const tracing = ['-f', '--seccomp-bpf', '-e', 'trace=connect,sendto,sendmsg,sendmmsg'];
const traced = (name: string, ...command: string[]) => [
  ...tracing,
  '-o',
  join(work, name),
  ...command,
];

/** A DNS look-up is a packet to an Internet address too, unless systemd makes it for us. */
const attempts = (name: string) =>
  readFileSync(join(work, name), 'utf8')
    .split('\n')
    .filter((line) => /sa_family=AF_INET|systemd\/resolve/.test(line));

async function readEverything(page: Page) {
  const { reader, scope, search } = messagesPage(page);
  await scope('All');
  const shown: string[] = [];
  for (const index of hostileSubjects.keys()) {
    await search.fill(`desk${index}`);
    const sha256 = hash('sha256', readFileSync(join(mail, `${index}.eml`)));
    await page.locator(`[data-sha256="${sha256}"]:not([inert])`).waitFor();
    shown.push(...(await reader.getByRole('heading').allInnerTexts()));
    await reader.locator('[data-place=body]').first().getByText('Follow').click();
    await page.keyboard.press('Escape');
    for (const tab of await reader.getByRole('tab').all()) await tab.click();
  }
  return shown;
}

async function useWindow() {
  // Chromium cannot start its sandbox as root, which we are in this namespace.
  const command = [join(app, 'lurelight-app'), '--no-sandbox', '--remote-debugging-port=0', mail];
  const strace = spawn('strace', traced('window', ...command), {
    stdio: ['ignore', 'ignore', 'pipe'],
    detached: true,
  });
  const exited = once(strace, 'exit');
  try {
    for await (const line of createInterface(strace.stderr)) {
      const endpoint = /DevTools listening on (\S+)/.exec(line)?.[1];
      if (!endpoint) continue;
      strace.stderr.resume();
      const [context] = (await chromium.connectOverCDP(endpoint)).contexts();
      const page = context!.pages()[0] ?? (await context!.waitForEvent('page'));
      page.setDefaultTimeout(90_000);
      const shown = await readEverything(page);
      // ONNX Runtime uploads its telemetry at the latest when it shuts down.
      await page.close();
      await exited;
      return shown;
    }
    throw new Error('The app ended before its window opened.');
  } finally {
    if (strace.exitCode === null) process.kill(-strace.pid!, 'SIGKILL');
  }
}

execFileSync('ip', ['link', 'set', 'lo', 'up']);
let connections = 0;
const listener = createServer((socket) => {
  connections++;
  socket.destroy();
});
await once(listener.listen(0, '127.0.0.1'), 'listening');
const { port } = listener.address() as AddressInfo;

mkdirSync(mail, { recursive: true });
for (const [index, message] of (await hostileMail(`http://127.0.0.1:${port}`)).entries()) {
  writeFileSync(join(mail, `${index}.eml`), message);
}
const shown = await useWindow();
const launcher = join(app, 'resources/bin/lurelight');
const database = ['--db', join(work, 'mail.db')];
await run('strace', traced('scan', launcher, 'scan', mail, ...database));
await run(
  'strace',
  traced('report', launcher, 'report', ...database, '--out', join(work, 'report.html')),
);
const result = { shown, connections, attempts: ['window', 'scan', 'report'].flatMap(attempts) };

// Shows that an attempt would have been seen.
await run(
  'strace',
  traced('control', process.execPath, '-e', `net.connect(${port}, '127.0.0.1').end()`),
);
console.log(JSON.stringify({ ...result, control: attempts('control').length }));
listener.close();
