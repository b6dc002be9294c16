// node scripts/bench/formats.ts [MESSAGES]: the processor time that reading each format takes.
import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Location } from '../../electron/contracts/source.ts';
import { findContainers, readMessageAt } from '../../electron/sources/index.ts';
import {
  emlx,
  letter,
  mbox,
  tar,
  zip64,
  type Files,
} from '../../test/support/archives/containers.ts';
import { msg, olmRecord, tnef, type OutlookItem } from '../../test/support/archives/outlook.ts';
import { pst } from '../../test/support/archives/pst.ts';

const count = Number(process.argv[2] ?? 4000);
const numbers = Array.from({ length: count }, (_, at) => at);

/** 25 kB that compress about as well as mail does. */
function body(at: number): string {
  const noise = createHash('shake256', { outputLength: 4800 }).update(String(at)).digest('base64');
  return noise.replace(
    /.{20}/g,
    '<td style="padding:4px;color:#333">From the desk of $&, with thanks</td>\n',
  );
}

const bodies = numbers.map(body);
const letters = bodies.map((text, at) => letter(`No. ${at}`, text));
const item = (at: number): OutlookItem => ({
  values: {
    subject: `No. ${at}`,
    senderSmtpAddress: 'ann@quarrylane.example',
    html: Buffer.from(bodies[at]!),
  },
});
const each = (name: (at: number) => string, content: (at: number) => string | Buffer): Files =>
  Object.fromEntries(numbers.map((at) => [name(at), content(at)]));
const texts = (row: (at: number) => string): string =>
  Array.from({ length: count * 10 }, (_, at) => row(at)).join('\n');
const text = 'Your parcel could not be delivered. Choose a new day at https://parcel.example/';

const formats: Record<string, () => Files | Promise<Files>> = {
  mbox: () => ({ 'a.mbox': mbox(letters) }),
  'mbox, gzipped': () => ({ 'a.mbox.gz': gzipSync(mbox(letters)) }),
  'Takeout zip': () => ({ 'a.zip': zip64({ 'All mail.mbox': mbox(letters) }) }),
  'Takeout tgz': async () => ({ 'a.tgz': gzipSync(await tar({ 'All mail.mbox': mbox(letters) })) }),
  '.eml files': () =>
    each(
      (at) => `${at}.eml`,
      (at) => letters[at]!,
    ),
  '.eml files in a zip': () => ({
    'a.zip': zip64(
      each(
        (at) => `${at}.eml`,
        (at) => letters[at]!,
      ),
    ),
  }),
  Maildir: () =>
    each(
      (at) => `cur/1700000000.${at}`,
      (at) => letters[at]!,
    ),
  '.emlx files': () =>
    each(
      (at) => `Messages/${at}.emlx`,
      (at) => emlx(letters[at]!),
    ),
  '.msg files': () =>
    each(
      (at) => `${at}.msg`,
      (at) => msg(item(at)),
    ),
  'winmail.dat files': () =>
    each(
      (at) => `${at}.tnef`,
      (at) => tnef(item(at)),
    ),
  '.pst': () => ({ 'a.pst': pst([{ name: 'Inbox', items: numbers.map(item) }]) }),
  '.olm': () => ({
    'a.olm': zip64(
      each(
        (at) => `Inbox/message_${at}.xml`,
        (at) => olmRecord(`No. ${at}`, bodies[at]!),
      ),
      { method: 0 },
    ),
  }),
  'SMS XML': () => ({
    'sms.xml': `<smses>${texts((at) => `<sms address="+15550100" date="${1.7e12 + at}" type="1" body="${text}${at}"/>`)}</smses>`,
  }),
  'SMS CSV': () => ({
    'sms.csv': `from,date,text\n${texts((at) => `+15550100,2026-12-01 10:00:00,${text}${at}`)}`,
  }),
};

/** Of all threads, so that unpacking in the background counts. */
function cpuMicroseconds(): number {
  const { user, system } = process.cpuUsage();
  return user + system;
}

async function measure(folder: string): Promise<string[]> {
  let found = 0;
  let last: Location | undefined;
  const started = cpuMicroseconds();
  for await (const container of findContainers(folder)) {
    for await (const message of container.messages(() => {})) {
      if ('problem' in message) throw new Error(message.problem);
      [found, last] = [found + 1, message.location];
    }
  }
  const read = cpuMicroseconds();
  await readMessageAt(last!);
  const opening = (cpuMicroseconds() - read) / 1000;
  return [found.toLocaleString('en'), ((read - started) / found).toFixed(0), opening.toFixed(1)];
}

console.log(
  '| Format | Messages | Reading, µs a message | Opening the last, ms |\n|---|--:|--:|--:|',
);
for (const [format, make] of Object.entries(formats)) {
  const folder = mkdtempSync(join(tmpdir(), 'lurelight-bench-'));
  try {
    for (const [name, content] of Object.entries(await make())) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), content);
    }
    // The first pass loads and compiles the reader.
    await measure(folder);
    console.log(`| ${[format, ...(await measure(folder))].join(' | ')} |`);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
