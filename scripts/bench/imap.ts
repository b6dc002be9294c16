// Usage: node scripts/bench/imap.ts MBOX [--model NAME] [--runs N]
// Times the built command on one mailbox: as a file, from Dovecot, and from Dovecot 50 ms away.
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs, promisify } from 'node:util';
import { findContainers } from '../../electron/sources/index.ts';
import { startDovecot, type TestUser } from '../../test/support/imap/dovecot.ts';
import { startDelayingProxy } from '../../test/support/imap/proxy.ts';

const program = join(import.meta.dirname, '../../dist/lurelight.js');
const roundTripMs = 50;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { model: { type: 'string', default: 'auto' }, runs: { type: 'string', default: '1' } },
});
const [mbox] = positionals;
if (!mbox) throw new Error('Usage: node scripts/bench/imap.ts MBOX [--model NAME] [--runs N]');

/** Returns the number of messages. */
async function fillInbox(user: TestUser, path: string): Promise<number> {
  let count = 0;
  for await (const container of findContainers(path)) {
    for await (const found of container.messages(() => null)) {
      if (!('bytes' in found)) continue;
      const text = Buffer.from(found.bytes).toString('latin1').replace(/\r?\n/g, '\r\n');
      user.mail.deliver('INBOX', [Buffer.from(text, 'latin1')]);
      count++;
    }
  }
  // A server in use has indexed its mail long before.
  await user.elsewhere(async (client) => {
    await client.mailboxOpen('INBOX');
    await client.fetchAll('1:*', { size: true, internalDate: true });
  });
  return count;
}

const folder = mkdtempSync(join(tmpdir(), 'lurelight-bench-'));
const dovecot = await startDovecot();
const proxy = await startDelayingProxy(dovecot.port, roundTripMs);
try {
  const user = dovecot.addUser();
  const count = await fillInbox(user, mbox);
  const server = (port: number): string => `imaps://${user.name}@127.0.0.1:${port}`;
  const cases: [title: string, source: string, database: string][] = [
    ['mbox file', mbox, 'file'],
    ['first sync', server(dovecot.port), 'near'],
    [`first sync, ${roundTripMs} ms away`, server(proxy.port), 'far'],
    ['nothing new', server(dovecot.port), 'near'],
    [`nothing new, ${roundTripMs} ms away`, server(proxy.port), 'far'],
  ];

  const best = cases.map(() => ({ whole: Infinity, scan: Infinity }));
  for (let run = 0; run < Number(values.runs); run++) {
    for (const [index, [, source, database]] of cases.entries()) {
      const options = ['--db', join(folder, `${database}-${run}.db`), '--model', values.model];
      const started = performance.now();
      const { stderr } = await promisify(execFile)(
        process.execPath,
        [program, 'scan', source, ...options, '--pin', dovecot.fingerprint],
        { env: { ...process.env, LURELIGHT_PASSWORD: user.password }, maxBuffer: Infinity },
      );
      const [, found = '', seconds] = /([\d,]+) messages in ([\d.]+) s/.exec(stderr) ?? [];
      if (Number(found.replaceAll(',', '')) !== count) throw new Error(`Mail was lost: ${stderr}`);
      best[index] = {
        whole: Math.min(best[index]!.whole, (performance.now() - started) / 1000),
        scan: Math.min(best[index]!.scan, Number(seconds)),
      };
    }
  }

  console.log(
    '| Case | Whole command, s | Of which the scan, s | Messages a second | Of the file’s rate |',
  );
  console.log('| --- | ---: | ---: | ---: | ---: |');
  for (const [index, { whole, scan }] of best.entries()) {
    const [title] = cases[index]!;
    const rates = title.startsWith('nothing new')
      ? ['', '']
      : [Math.round(count / whole), `${Math.round((100 * best[0]!.whole) / whole)}%`];
    console.log(`| ${[title, whole.toFixed(2), scan, ...rates].join(' | ')} |`);
  }
} finally {
  await Promise.all([proxy.stop(), dovecot.stop()]);
  rmSync(folder, { recursive: true });
}
