import { mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { MessageRow } from '../../contracts/api/messages.ts';
import { UserError } from '../../contracts/errors.ts';
import { mboxEntry } from '../../report/mbox.ts';
import { readOriginals, wantedOf, type Wanted } from '../messages/originals.ts';
import type { ExportJob } from './job.ts';
import { checkTarget } from './target.ts';
import { explainWriteFailure, writeWhole } from './write-whole.ts';

type Listed = Wanted & Pick<MessageRow, 'date' | 'subject'>;
type Mail = Listed & { bytes: Uint8Array };

function leaveOut({ result }: ExportJob, { sha256 }: Wanted, problem: string): void {
  result.messages--;
  result.problems.push(`Message ${sha256.slice(0, 16)}: ${problem}`);
}

async function findWanted(job: ExportJob): Promise<Listed[]> {
  const wanted: Listed[] = [];
  for await (const record of job.records()) {
    const { date, subject } = record.row;
    wanted.push({ ...wantedOf(record), date, subject });
  }
  if (wanted.length === 0)
    throw new UserError('No message matches, so there is nothing to export.');
  return wanted;
}

async function* readMail(job: ExportJob, wanted: Listed[]): AsyncGenerator<Mail> {
  for await (const original of readOriginals(job.core, wanted, job.signal)) {
    if ('bytes' in original) yield original;
    else leaveOut(job, original, original.problem);
  }
  if (job.result.messages === 0)
    throw new UserError(`Nothing was exported. ${job.result.problems[0]}`);
}

export async function* mboxFile(job: ExportJob): AsyncGenerator<Uint8Array> {
  for await (const { bytes, date } of readMail(job, await findWanted(job))) {
    yield mboxEntry(bytes, date);
  }
}

/** Only letters and digits of the subject are used, so that it cannot name a path or a device. */
function fileName({ date, subject, sha256 }: Listed): string {
  const day = date === null ? 'undated' : new Date(date).toISOString().slice(0, 10);
  const words = Array.from(
    subject
      .slice(0, 200)
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-') ?? '',
  );
  return `${[day, words.slice(0, 40).join(''), sha256.slice(0, 16)].filter(Boolean).join('_')}.eml`;
}

async function fillFolder(job: ExportJob, wanted: Listed[], folder: string): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 }).catch((error: unknown) => {
    throw explainWriteFailure(error, folder);
  });
  for await (const mail of readMail(job, wanted)) {
    const path = join(folder, fileName(mail));
    const existing = await readFile(path).catch(() => null);
    if (!existing) await writeWhole(path, mail.bytes, { flush: false });
    else if (!existing.equals(mail.bytes)) leaveOut(job, mail, `${path} holds something else.`);
  }
}

export async function saveEml(job: ExportJob, out: string): Promise<void> {
  const wanted = await findWanted(job);
  if (!/\.eml$/i.test(out)) return fillFolder(job, wanted, out);
  if (wanted.length > 1) {
    throw new UserError(
      `${wanted.length} messages match, and an .eml file holds one. Name a folder or an .mbox file.`,
    );
  }
  await checkTarget(job.core, out, true);
  for await (const { bytes } of readMail(job, wanted)) await writeWhole(out, bytes);
}
