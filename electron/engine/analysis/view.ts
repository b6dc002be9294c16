import { hash } from 'node:crypto';
import type { Analysis } from '../../contracts/analysis.ts';
import type {
  AttachmentView,
  ExplainedMessage,
  MessageView,
} from '../../contracts/api/messages.ts';
import type { Judgement, Sensitivity } from '../../contracts/judgement.ts';
import type { Attachment, Message } from '../../contracts/message.ts';
import { noText } from '../../contracts/text.ts';
import { judge } from '../../judge/index.ts';
import { readHops } from '../../parse/hops.ts';

function attachmentView(
  { content, inspection, ...attachment }: Attachment,
  analysis: Analysis | undefined,
  sensitivity: Sensitivity,
): AttachmentView {
  const { message, ...found } = inspection ?? {
    trueType: attachment.declaredType,
    text: noText,
    entries: [],
    traits: [],
  };
  const view = { ...attachment, ...found, size: content.length, sha256: hash('sha256', content) };
  if (!message || !analysis) return view;
  const judgement = judge(analysis, { sensitivity });
  return { ...view, message: explain(analysis, judgement, viewOf(message, analysis, sensitivity)) };
}

/** The message as the window shows it: plain values, without its attachments' bytes. */
export function viewOf(
  message: Message,
  analysis: Analysis,
  sensitivity: Sensitivity,
): MessageView {
  return {
    ...message,
    hops: readHops(message.headers),
    attachments: message.attachments.map((attachment, index) => {
      const attached = analysis.attached.find((entry) => entry.attachment === index);
      return attachmentView(attachment, attached?.analysis, sensitivity);
    }),
  };
}

export function explain(
  { reading, gaps }: Analysis,
  judgement: Judgement,
  view: MessageView | null,
): ExplainedMessage {
  return { judgement, modelHighlights: reading.highlights, gaps, view, problem: '' };
}
