import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { lurelight, mbox } from '../support/engine.ts';
import { delivered } from '../support/mail.ts';
import { drop, messagesPage, toast } from '../support/screens.ts';
import { accessibilityFaults, describeWindow, launchApp, type App } from '../support/window.ts';

const sentences = [
  'The quarterly statement for the workshop is ready, as we discussed on Thursday.',
  'You can read the document online at https://papers.example/view',
  'Please review it today.',
  'Sign in with your email account to open it.',
  'Your mailbox is almost full.',
  'Your account will be suspended within 24 hours.',
  'Verify your password now to avoid losing access.',
];

/** Each step is more like phishing than the last, so any sound model doubts one. Each comes twice. */
const steps = sentences.flatMap((_, step) =>
  ['Monday', 'Tuesday'].map((day) => {
    const message = delivered({
      from: `Office <office@sender${step}.example>`,
      subject: `Statement ${step}`,
      headers: [`X-Sent: ${day}`],
      text: sentences.slice(0, step + 1).join('\n'),
    });
    return `${message.toString()}\n`;
  }),
);

describeWindow('learning', () => {
  let app: App;
  const card = (name: string) => app.page.getByRole('region', { name });
  const button = (name: string) => app.page.getByRole('button', { name, exact: true });

  beforeAll(async () => {
    app = await launchApp();
    writeFileSync(join(app.home, 'steps.mbox'), mbox(steps));
    await app.page.getByText('drop files').waitFor();
    await drop(app.page, join(app.home, 'steps.mbox'));
    await toast(app.page, /^Scanned/);
  });
  afterEach(() => expect(app.errors).toEqual([]));
  afterAll(() => app.close());

  test('answering a doubtful message judges its like again, and says so', async () => {
    await app.go('Learning');
    await card('What has been learned').getByText('Nothing yet.').waitFor();
    const offered = card('Worth a look').getByRole('listitem').first();
    const subject = await offered.getByRole('button').first().innerText();
    const answer = /^(Phishing|Suspicious)/.test(await offered.innerText())
      ? 'Legitimate'
      : 'Phishing';
    await offered.getByRole('button', { name: answer, exact: true }).click();
    await card('Your corrections').getByRole('button', { name: subject }).waitFor();
    await card('What has been learned').getByText('From 1 correction').waitFor();
    expect(await accessibilityFaults(app.page)).toEqual([]);

    await card('What has been learned').getByRole('button', { name: /^Show/ }).click();
    const messages = messagesPage(app.page);
    await messages.search.fill(`"${subject}"`);
    await messages.reader.getByRole('heading', { name: subject }).waitFor();
    await messages.verdict.getByRole('heading', { name: answer }).waitFor();
    await messages.verdict.getByText('resembles mail that you marked').waitFor();
  });

  test('what was learned is forgotten, and the correction withdrawn', async () => {
    await app.go('Learning');
    await button('Forget…').click();
    await button('Forget').click();
    await card('What has been learned').getByText('Nothing yet.').waitFor();
    await button('Withdraw').click();
    await card('Your corrections').waitFor({ state: 'detached' });
  });

  test('a mark from the command line shows in the open window', async () => {
    await app.go('Messages');
    await button('Clear the filters').click();
    const messages = messagesPage(app.page);
    const sha256 = await messages.reader.locator('[data-sha256]').getAttribute('data-sha256');
    await app.go('Learning');
    await lurelight(['mark', sha256!, 'spam', '--db', join(app.home, 'lurelight.db')]);
    await card('Your corrections').getByText('Spam').first().waitFor();
  });
});
