import { isUtf8 } from 'node:buffer';
import { UserError } from '../../contracts/errors.ts';
import type { Reading } from '../analysis/jobs.ts';

/** What a person pasted, piped or dropped, ready for a worker. */
export async function readSpecimen(
  content: string | Uint8Array,
  sms: boolean,
): Promise<Reading & { bytes: Uint8Array }> {
  const channel = sms ? 'sms' : 'mail';
  const bytes = typeof content === 'string' ? Buffer.from(content) : content;
  if (bytes.every((byte) => byte <= 0x20)) throw new UserError('There is nothing to check.');
  return { bytes, channel, pasted: isUtf8(bytes) };
}
