// Usage: node scripts/bench/window.ts DATABASE MAILBOX
// Times the real window on a copy of DATABASE, at rest and while it scans MAILBOX.
import { createReadStream, createWriteStream, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { openEngine } from '../../electron/engine/index.ts';
import { openDisplay } from '../../test/support/display.ts';
import { launch, type App } from '../../test/support/launch.ts';
import { messagesPage } from '../../test/support/screens.ts';
import { findElectron } from '../electron-runtime.ts';
import { median, printHeader, printRow } from './command.ts';

const [database, mailbox] = process.argv.slice(2);
if (!database || !mailbox) throw new Error('Usage: node scripts/bench/window.ts DATABASE MAILBOX');

const launches = 5;
const searches = ['password', 'invoice', 'paypal', 'the', 'verify account', 'amazon.com', 'zzzq'];
const scopes = ['All', 'Spam', 'Legitimate', 'Warnings'];
const shown = {
  list: '[aria-label="Message list"][aria-busy=false]',
  message: '[data-sha256]:not([inert])',
};
const timings = new Map<string, number[]>();

function record(name: string, milliseconds: number): void {
  timings.set(name, [...(timings.get(name) ?? []), milliseconds]);
}

/** Page code for a promise that resolves after the first frame that shows this element. */
function painted(selector: string): string {
  return `new Promise(function wait(done) {
    requestAnimationFrame(() => document.querySelector('${selector}') ? setTimeout(done) : wait(done));
  })`;
}

/** From the input event to the end of the first frame that shows its result, on the page's clock. */
async function time(
  { page }: App,
  name: string,
  result: string,
  act: () => Promise<void>,
): Promise<void> {
  await page.evaluate(`void (window.timing = new Promise((resolve) => {
    const started = ({ timeStamp }) => ${painted(result)}.then(() => resolve(performance.now() - timeStamp));
    for (const type of ['input', 'keydown']) addEventListener(type, started, { once: true });
  }))`);
  await act();
  record(name, await page.evaluate<number>('window.timing'));
  await page.waitForTimeout(300);
}

async function use(app: App, when: string): Promise<void> {
  const messages = messagesPage(app.page);
  for (const scope of scopes)
    await time(app, `Filter, ${when}`, shown.list, () => messages.scope(scope));
  await messages.rows.first().click();
  for (let step = 0; step < 20; step++) {
    await time(app, `Open a message, ${when}`, shown.message, () =>
      app.page.keyboard.press('ArrowDown'),
    );
  }
  for (let step = 0; step < 5; step++) {
    await time(app, `Decide and open the next, ${when}`, shown.message, () =>
      app.page.keyboard.press('p'),
    );
  }
  await messages.scope('All');
  for (const words of searches) {
    await time(app, `Search, ${when}`, shown.list, () => messages.search.fill(words));
  }
  await messages.search.fill('');
  await messages.scope('Warnings');
}

const home = mkdtempSync(join(tmpdir(), 'lurelight-bench-'));
const display = await openDisplay();
const runtime = { electron: await findElectron({ fallback: true }), env: display.env };

try {
  const copy = join(home, 'lurelight.db');
  // Flushed, or the first commit would wait for the whole copy to reach the disk.
  await pipeline(
    createReadStream(database, { highWaterMark: 1 << 22 }),
    createWriteStream(copy, { flush: true }),
  );
  // A database from another build is first judged again and indexed, which is not timed here.
  const engine = openEngine({ database: copy });
  await engine.core.judging.settle();
  await engine.core.indexer.finish();
  const { verdicts } = await engine.call('messages.overview', {});
  await engine.close();
  console.log(`${Object.values(verdicts).reduce((a, b) => a + b)} messages`);

  for (let round = 1; round <= launches; round++) {
    const started = performance.now();
    const app = await launch(runtime, { home });
    try {
      await app.page.evaluate(painted('[role=option]'));
      record('Launch, until the list shows', performance.now() - started);
      await app.page.evaluate(painted(shown.message));
      record('Launch, until the first message shows', performance.now() - started);
      if (round < launches) continue;

      await use(app, 'at rest');
      await app.choose(resolve(mailbox));
      await app.menu('open-files');
      await app.page.getByText('a second').waitFor();
      await use(app, 'during a scan');
      if (!(await app.page.getByRole('progressbar').isVisible())) {
        console.log('The scan ended before the timings did: use a larger mailbox.');
      }
    } finally {
      await app.close();
    }
  }
} finally {
  display.close();
  rmSync(home, { recursive: true });
}

printHeader('Action', 'Times', 'Median ms', 'Slowest ms');
for (const [name, times] of timings) {
  printRow(name, `${times.length}`, median(times).toFixed(0), Math.max(...times).toFixed(0));
}
