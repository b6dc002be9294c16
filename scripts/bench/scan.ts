// Usage: npm run bench -- REFERENCE [PART…] [--messages N] [--work FOLDER]
// REFERENCE holds corpus/dev, tools/make-mailbox and tools/run-peer. PART is peers, scan, large or resume.
import { execFileSync } from 'node:child_process';
import { createReadStream, mkdirSync, rmSync, statSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { errorMessage } from '../../electron/contracts/errors.ts';
import type { ScanRow } from '../../electron/engine/formats.ts';
import { median, printHeader, printRow, timeCommand, type Timing } from './command.ts';
import { baseMailbox, multipleOf, sampleOf, warm } from './mailboxes.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    messages: { type: 'string', default: '20000' },
    work: { type: 'string', default: '.cache/bench' },
  },
});
const [reference = '', ...chosen] = positionals;
const count = Number(values.messages);
const larger = 10;
/** SpamAssassin would need half an hour for them all. */
const slowPeerMessages = Math.min(count, 400);
const output = join(values.work, 'rows.jsonl');

const parts: Record<string, (base: string) => Promise<void>> = { peers, scan, large, resume };
if (!reference || chosen.some((name) => !Object.hasOwn(parts, name))) {
  console.error(
    'Usage: npm run bench -- REFERENCE [peers|scan|large|resume]… [--messages N] [--work FOLDER]',
  );
  process.exit(2);
}

let rspamdRate: number | undefined;
let firstScan: Timing | undefined;

function freshDatabase(name: string): string {
  for (const suffix of ['', '-wal', '-shm'])
    rmSync(join(values.work, name + suffix), { force: true });
  return join(values.work, name);
}

async function timeScan(
  source: string,
  db: string,
  workers = 2,
  killAfterSeconds?: number,
): Promise<Timing> {
  if (killAfterSeconds === undefined) await warm(source);
  const args = ['scan', source, '--db', db, '--workers', `${workers}`, '--format', 'jsonl'];
  return timeCommand(args, { output, killAfterSeconds });
}

function report(name: string, messages: number, timing: Timing, remark = ''): void {
  const { seconds, processorSeconds, peakMegabytes } = timing;
  printRow(
    name,
    seconds.toFixed(2),
    (messages / seconds).toFixed(0),
    processorSeconds ? ((1000 * processorSeconds) / messages).toFixed(2) : '',
    peakMegabytes.toFixed(0),
    remark,
  );
}

async function peers(base: string): Promise<void> {
  const folders = {
    rspamd: join(base, 'eml'),
    spamassassin: await sampleOf(base, slowPeerMessages),
  };
  for (const [peer, folder] of Object.entries(folders)) {
    await warm(folder);
    try {
      const args = [peer, folder, join(values.work, `${peer}.tsv`)];
      const summary = execFileSync(join(reference, 'tools/run-peer'), args, { encoding: 'utf8' });
      const figure = (name: string): number =>
        Number(new RegExp(`${name}=([\\d.]+)`).exec(summary)?.[1]);
      const timing = {
        seconds: figure('wall_s'),
        peakMegabytes: figure('peak_rss_mb'),
        killed: false,
      };
      report(
        `${peer}, ${figure('messages')} messages`,
        figure('messages'),
        timing,
        'start-up not timed',
      );
      if (peer === 'rspamd') rspamdRate = figure('msg_per_s');
    } catch (error) {
      printRow(peer, '', '', '', '', `not run: ${errorMessage(error).split('\n')[0]}`);
    }
  }
}

async function scan(base: string): Promise<void> {
  const db = freshDatabase('scan.db');
  const first = (firstScan = await timeScan(join(base, 'mailbox.mbox'), db));
  const againstRspamd = ({ seconds }: Timing): string =>
    rspamdRate ? `${(count / seconds / rspamdRate).toFixed(2)} times Rspamd` : '';
  const speedUp = (slow: Timing, fast: Timing): string =>
    `${(slow.seconds / fast.seconds).toFixed(2)} times`;
  report('First scan, mbox', count, first, againstRspamd(first));
  const again = await timeScan(join(base, 'mailbox.mbox'), db);
  report('Rescan, mbox', count, again, `${speedUp(first, again)} the first`);
  const alone = await timeScan(join(base, 'mailbox.mbox'), freshDatabase('scan.db'), 1);
  report('First scan, mbox, one worker', count, alone, `two are ${speedUp(alone, first)} as fast`);

  const filesDb = freshDatabase('files.db');
  const files = await timeScan(join(base, 'eml'), filesDb);
  report('First scan, .eml files', count, files, againstRspamd(files));
  const filesAgain = await timeScan(join(base, 'eml'), filesDb);
  report('Rescan, .eml files', count, filesAgain, `${speedUp(files, filesAgain)} the first`);

  const checks: Timing[] = [];
  for (let index = 0; index < 21; index++) {
    const input = join(base, 'eml', `${String(index).padStart(7, '0')}.eml`);
    checks.push(await timeCommand(['check'], { input }));
  }
  const times = checks.map(({ seconds }) => seconds);
  const peak = median(checks.map(({ peakMegabytes }) => peakMegabytes));
  const slowest = `slowest ${Math.max(...times).toFixed(2)} s`;
  printRow(
    '`check`, median of 21 messages',
    median(times).toFixed(2),
    '',
    (1000 * median(checks.map((check) => check.processorSeconds!))).toFixed(0),
    peak.toFixed(0),
    slowest,
  );
}

async function large(base: string): Promise<void> {
  const mailbox = await multipleOf(base, larger);
  firstScan ??= await timeScan(join(base, 'mailbox.mbox'), freshDatabase('scan.db'));
  const timing = await timeScan(mailbox, freshDatabase('large.db'));
  const rate = `${((100 * larger * firstScan.seconds) / timing.seconds).toFixed(0)}% of the rate`;
  const memory = `${((100 * timing.peakMegabytes) / firstScan.peakMegabytes).toFixed(0)}% of the memory`;
  const name = `Ten times larger (${(statSync(mailbox).size / 1e9).toFixed(1)} GB)`;
  report(name, count * larger, timing, `${rate}, ${memory}`);
}

async function resume(base: string): Promise<void> {
  const [mailbox, db] = [await multipleOf(base, larger), freshDatabase('resumed.db')];
  const runs: Timing[] = [];
  for (let kills = 0; kills < 4; kills++) {
    runs.push(await timeScan(mailbox, db, 2, (Math.random() * count * larger) / 5000));
  }
  runs.push(await timeScan(mailbox, db));
  const hashes = new Set<string>();
  for await (const line of createInterface(createReadStream(output))) {
    const { index, sha256 } = JSON.parse(line) as ScanRow;
    if (index !== hashes.size || hashes.add(sha256).size === index)
      throw new Error(`Row ${index} is wrong.`);
  }
  if (hashes.size !== count * larger) throw new Error(`Only ${hashes.size} rows came back.`);
  const seconds = runs.reduce((sum, run) => sum + run.seconds, 0);
  const name = `The same, killed ${runs.filter((run) => run.killed).length} times at random`;
  report(
    name,
    hashes.size,
    { ...runs.at(-1)!, seconds, processorSeconds: undefined },
    'every message listed once',
  );
}

mkdirSync(values.work, { recursive: true });
const base = await baseMailbox(reference, count, values.work);
console.log(
  `${count} messages; ${availableParallelism()} cores, ${cpus()[0]?.model}; Node ${process.version}\n`,
);
printHeader('Run', 'Seconds', 'Messages a second', 'CPU ms a message', 'Peak MB', 'Remark');
for (const [name, run] of Object.entries(parts)) {
  if (chosen.length === 0 || chosen.includes(name)) await run(base);
}
