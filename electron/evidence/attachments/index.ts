import type { Cue } from '../../contracts/cue.ts';
import { inspectionOf, type Message } from '../../contracts/message.ts';
import type { Examined } from './examined.ts';
import { quoteName } from './file-names.ts';
import { lureCues } from './lures.ts';
import { programCues } from './programs.ts';
import { webPageCues } from './web-pages.ts';

/** Each cue once, for the first attachment that shows it. Attached messages are judged apart. */
export function findAttachmentCues(message: Message): Cue[] {
  const cues = new Map<string, Cue>();
  for (const [index, attachment] of message.attachments.entries()) {
    const examined: Examined = {
      message,
      attachment,
      index,
      inspection: inspectionOf(attachment),
      title: attachment.name ? quoteName(attachment.name) : 'An attachment',
      links: message.links.filter((link) => link.attachment === index),
    };
    for (const cue of [programCues, webPageCues, lureCues].flatMap((find) => find(examined))) {
      if (!cues.has(cue.id)) cues.set(cue.id, cue);
    }
  }
  return [...cues.values()];
}
