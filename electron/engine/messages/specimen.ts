import { isUtf8 } from 'node:buffer';
import { UserError } from '../../contracts/errors.ts';
import { headBytes } from '../../sources/input.ts';
import type { Reading } from '../analysis/jobs.ts';

type Specimen = Reading & { bytes: Uint8Array };

/** Outlook files, UTF-16 and the like: the message, as a scan would find it. */
async function readSaved(bytes: Uint8Array): Promise<Specimen | undefined> {
  const { readItems } = await import('../../sources/read.ts');
  const whole = Buffer.from(bytes);
  const input = {
    name: '',
    head: whole.subarray(0, headBytes),
    path: null,
    depth: 0,
    chunks: (start = 0) => [whole.subarray(start)],
    onProgress: (): void => {},
  };
  let specimen: Specimen | undefined;
  for await (const item of readItems(input)) {
    // A verdict on the first would pass for one on them all.
    if (specimen) throw new UserError('It holds more than one message. Scan it instead.');
    if ('problem' in item) throw new UserError(item.problem);
    specimen = { bytes: item.bytes, channel: item.channel ?? 'mail', gaps: item.gaps };
  }
  return specimen;
}

/** Text that is no whole message, in whatever encoding it was saved. */
async function readText(bytes: Uint8Array): Promise<Uint8Array> {
  const { decodeText } = await import('../../parse/mime/decode.ts');
  const mark = Buffer.from(bytes.subarray(0, 2)).toString('hex');
  const text = decodeText(bytes, { fffe: 'utf-16le', feff: 'utf-16be' }[mark]);
  if (text.includes('\0')) throw new UserError('It is neither mail nor text.');
  return Buffer.from(text);
}

/** What a person pasted, piped or dropped, ready for a worker. */
export async function readSpecimen(content: string | Uint8Array, sms: boolean): Promise<Specimen> {
  const channel = sms ? 'sms' : 'mail';
  const bytes = typeof content === 'string' ? Buffer.from(content) : content;
  if (bytes.every((byte) => byte <= 0x20)) throw new UserError('There is nothing to check.');
  const mayBeMbox = /^\s*From /.test(Buffer.from(bytes.subarray(0, 16)).toString());
  if (isUtf8(bytes) && !bytes.includes(0) && !mayBeMbox) return { bytes, channel, pasted: true };
  const saved = await readSaved(bytes);
  if (saved) return sms ? { ...saved, channel } : saved;
  return { bytes: await readText(bytes), channel, pasted: true };
}
