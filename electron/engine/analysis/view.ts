import { hash } from 'node:crypto';
import type { Analysis } from '../../contracts/analysis.ts';
import type {
  AttachmentView,
  ExplainedMessage,
  MessageView,
} from '../../contracts/api/messages.ts';
import type { Judgement, Sensitivity } from '../../contracts/judgement.ts';
import { inspectionOf, type Attachment, type Message } from '../../contracts/message.ts';
import { judge } from '../../judge/index.ts';
import { readHops } from '../../parse/hops.ts';

function attachmentView(
  attachment: Attachment,
  analysis: Analysis | undefined,
  sensitivity: Sensitivity,
): AttachmentView {
  const { name, declaredType, inline, content } = attachment;
  const { trueType, text, entries, traits, message } = inspectionOf(attachment);
  const file = {
    name,
    declaredType,
    inline,
    size: content.length,
    sha256: hash('sha256', content),
  };
  const view = { ...file, trueType, text, entries, traits };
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
