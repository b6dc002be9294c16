import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { UserError } from '../../electron/contracts/errors.ts';
import { parseMessage } from '../../electron/parse/index.ts';
import { emlx, letter, mbox, tar, zip64 } from '../support/archives/containers.ts';
import { msg, olmRecord, storedRtf, tnef } from '../support/archives/outlook.ts';
import { pst } from '../support/archives/pst.ts';
import { readAll, writeTree } from './harness.ts';

const box = mbox([letter('One', 'From here\n', 'Content-Length: 11\n'), letter('Two')]);
const item = {
  values: {
    subject: 'Hi',
    compressedRtf: storedRtf(
      String.raw`{\rtf1{\field{\*\fldinst HYPERLINK "a"}{\fldrslt \'e9\u233?}}}`,
    ),
  },
  attachments: [
    { values: { attachmentData: Buffer.alloc(5000) } },
    { values: {}, message: { values: { body: 'Inner' } } },
  ],
};
const partial = letter(
  'Hi',
  '--b\nX-Apple-Content-Length: 1\n\n\n--b--\n',
  'Content-Type: multipart/mixed; boundary=b\n',
);
const seeds = {
  'a.mbox': box,
  'a.mbox.gz': gzipSync(box),
  'a.zip': zip64({ 'a.mbox': box, 'b.eml': letter('Three') }),
  'a.tar': await tar({ 'a.mbox': box, 'b.eml': letter('Three') }),
  '1.partial.emlx': emlx(partial),
  'a.msg': msg(item),
  'a.pst': pst([{ name: 'Inbox', items: [item, item] }]),
  'winmail.dat': tnef(item),
  'a.olm': zip64(
    { 'message_00000.xml': olmRecord('Hi', '<p>Hi</p>', 'file'), file: 'x' },
    { method: 0 },
  ),
  'sms.xml':
    '<smses count="2"><sms date="1" body="&#55357;"/><mms><parts><part data="AA=="/></parts></mms></smses>',
  'a.csv': 'from,date,text\n1,01/02/2026,"Hi, ""you"""\n2,2026-01-01,Bye\n',
};

const change = fc.tuple(fc.nat(0xffff), fc.oneof(fc.constantFrom(0, 1, 0x7f, 0xff), fc.nat(255)));
const runs = Number(process.env.FUZZ_RUNS ?? 120);

// Damage may cost messages, but never in silence, and never by a crash, hang or unexplained error.
it.each(Object.entries(seeds))('accounts for a damaged %s', async (name, seed) => {
  const path = join(writeTree({}), name);
  const property = fc.asyncProperty(
    fc.array(change, { minLength: 1 }),
    fc.option(fc.nat(seed.length), { freq: 2 }),
    async (changes, cut) => {
      const bytes = Buffer.from(seed);
      for (const [at, value] of changes) bytes[at % bytes.length] = value;
      writeFileSync(path, bytes.subarray(0, cut ?? undefined));
      const result = await readAll(path).catch((error) => {
        expect(error).toBeInstanceOf(UserError);
      });
      if (!result) return;
      expect(
        result.readable.length + result.unreadable.length + result.problems.length,
      ).toBeGreaterThan(0);
      for (const message of result.readable) {
        try {
          parseMessage(message.bytes);
        } catch (error) {
          expect(error).toBeInstanceOf(UserError);
        }
      }
    },
  );
  await fc.assert(property, { seed: 5, numRuns: runs });
});
