// Usage: node scripts/bench/attachments.ts
// Scans model-written mail in which every message has a file of its own. All of it is ordinary, so
// no early verdict spares a picture from being read.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { asMbox, compose, type Draft } from '../sample/compose.ts';
import { pdf, picture, qrPicture, zip, type Page } from '../sample/files.ts';
import { supplier } from '../sample/staff.ts';
import { printHeader, printRow, timeCommand } from './command.ts';

interface Kind {
  count: number;
  name: string;
  make(serial: number): Promise<Buffer> | Buffer;
  text?: string;
}

function note(serial: number): Page {
  const line = (row: number): string =>
    `Line ${row}: ${serial + row} aluminium site boards, printed on both sides and delivered to Mill Lane.`;
  return {
    heading: `Delivery note ${serial}`,
    lines: Array.from({ length: 8 }, (_, row) => line(row + 1)),
  };
}

const ticket = (serial: number): string => `https://brightwellprint.example/notes/${serial}`;
const letter =
  'The boards went out this morning, and the driver will ring when he is near. '.repeat(6);

const kinds: Record<string, Kind> = {
  'A short text file': {
    count: 1000,
    name: 'note.txt',
    make: (serial) => Buffer.from(`Note ${serial}`),
  },
  'A zip of five text files': {
    count: 1000,
    name: 'notes.zip',
    make: (serial) =>
      zip(
        Object.fromEntries(
          note(serial)
            .lines!.slice(0, 5)
            .map((line, row) => [`${row}.txt`, line]),
        ),
      ),
  },
  'A PDF of text': { count: 1000, name: 'note.pdf', make: (serial) => pdf(note(serial)) },
  'A PDF with a QR code': {
    count: 500,
    name: 'note.pdf',
    make: (serial) => pdf({ ...note(serial), code: ticket(serial) }),
  },
  'A picture of a QR code': {
    count: 1000,
    name: 'code.png',
    make: (serial) => qrPicture(ticket(serial)),
  },
  'A screenshot beside a letter': {
    count: 300,
    name: 'note.png',
    make: (serial) => picture(note(serial)),
    text: letter,
  },
  'A picture as the message, read by OCR': {
    count: 200,
    name: 'note.png',
    make: (serial) => picture(note(serial)),
  },
  'A scanned PDF, read by OCR': {
    count: 200,
    name: 'note.pdf',
    make: (serial) => pdf({ scanOf: note(serial) }),
  },
};

const work = mkdtempSync(join(tmpdir(), 'lurelight-bench-'));
printHeader(
  'Every message holds',
  'Messages',
  'Seconds',
  'Messages a second',
  'CPU ms a message',
  'Peak MB',
);
for (const [index, [title, kind]] of Object.entries(kinds).entries()) {
  const messages: string[] = [];
  for (let serial = 0; serial < kind.count; serial++) {
    const draft: Draft = {
      from: supplier,
      subject: `Delivery note ${serial}`,
      text: kind.text ?? 'Hi Priya, the note is attached.',
      files: [
        { name: kind.name, type: 'application/octet-stream', content: await kind.make(serial) },
      ],
    };
    messages.push(compose(draft));
  }
  const mailbox = join(work, `${index}.mbox`);
  writeFileSync(mailbox, asMbox(messages));
  const { seconds, processorSeconds, peakMegabytes } = await timeCommand([
    'scan',
    mailbox,
    '--db',
    `${mailbox}.db`,
  ]);
  printRow(
    title,
    `${kind.count}`,
    seconds.toFixed(1),
    (kind.count / seconds).toFixed(0),
    ((1000 * processorSeconds!) / kind.count).toFixed(1),
    peakMegabytes.toFixed(0),
  );
}
rmSync(work, { recursive: true });
