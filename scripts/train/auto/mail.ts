import { relative } from 'node:path';
import { inspectAttachments } from '../../../electron/parse/attachments/index.ts';
import { UserError } from '../../../electron/contracts/errors.ts';
import type { Message } from '../../../electron/contracts/message.ts';
import { detached } from '../../../electron/contracts/strings.ts';
import { readPictures } from '../../../electron/engine/analysis/writing.ts';
import { parseMessage } from '../../../electron/parse/index.ts';
import { readLabelled, type FineLabel } from '../../../electron/sources/labelled.ts';

/** The wording of one labelled message. */
export interface Mail {
  source: string;
  label: FineLabel;
  subject: string;
  body: string;
  /** Where it lies in its labelled folder; model-written mail lies nowhere. */
  place?: { file: string; index: number };
}

/** Far more than the models read. */
const keptCharacters = 4000;
const coverNoteCharacters = 400;

async function wordingOf(message: Message): Promise<Pick<Mail, 'subject' | 'body'>> {
  const texts = [message.body.shown];
  if (message.body.shown.length < coverNoteCharacters) {
    await inspectAttachments(message, {});
    await readPictures(message);
    for (const { inspection } of message.attachments) {
      if (inspection && !inspection.message) texts.push(inspection.text.shown);
    }
  }
  const body = texts.join('\n').replace(/(https?:\/\/)[!-~]{20,}/g, '$1link');
  return { subject: message.subject.shown, body: detached(body.slice(0, keptCharacters)) };
}

/** Reads labelled folders through the product's parser, and says how much it could not read. */
export async function readMail(folders: string[]): Promise<Mail[]> {
  const mail: Mail[] = [];
  let unreadable = 0;
  for (const folder of folders) {
    for await (const found of readLabelled(folder)) {
      try {
        if (!('bytes' in found)) throw new UserError(found.problem);
        const wording = await wordingOf(parseMessage(found.bytes, { channel: found.channel }));
        const place = { file: relative(folder, found.location.path), index: found.location.index };
        mail.push({ source: found.source, label: found.fineLabel, ...wording, place });
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        unreadable++;
      }
    }
  }
  console.error(`Read ${mail.length} messages; left out ${unreadable} that were unreadable.`);
  return mail;
}
