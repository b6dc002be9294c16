import { fileURLToPath } from 'node:url';
import type { Identity } from '../../electron/contracts/analysis.ts';
import type { Cue } from '../../electron/contracts/cue.ts';
import type { Message } from '../../electron/contracts/message.ts';
import { readPictures } from '../../electron/engine/analysis/writing.ts';
import { createEvidence } from '../../electron/evidence/index.ts';
import { inspectAttachments } from '../../electron/parse/attachments/index.ts';
import { parseMessage } from '../../electron/parse/index.ts';
import { wasDelivered } from '../../electron/report/evaluation/headline.ts';
import { readLabelled, type Labelling } from '../../electron/sources/labelled.ts';

export interface Examined extends Labelling {
  path: string;
  index: number;
  delivered: boolean;
  message: Message;
  identity: Identity;
  cues: Cue[];
}

/** The mail of a labelled folder, with the cues that a scan would find. */
export async function* examineLabelled(folder: string): AsyncIterable<Examined> {
  const evidence = createEvidence(fileURLToPath(new URL('../../resources', import.meta.url)));
  for await (const found of readLabelled(folder)) {
    if (!('bytes' in found) || found.channel !== 'mail') continue;
    const { label, fineLabel, source, location, bytes } = found;
    const message = parseMessage(bytes);
    await inspectAttachments(message, {});
    await readPictures(message);
    const { path, index } = location;
    yield {
      label,
      fineLabel,
      source,
      path,
      index,
      delivered: wasDelivered(bytes),
      message,
      ...evidence.examine(message),
    };
  }
}
