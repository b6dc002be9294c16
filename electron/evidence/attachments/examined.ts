import type { Cue } from '../../contracts/cue.ts';
import type { CueId } from '../../contracts/cues/index.ts';
import type { Attachment, Inspection, Link, Message } from '../../contracts/message.ts';
import type { Span } from '../../contracts/text.ts';

/** One attachment, with what its detectors need. */
export interface Examined {
  message: Message;
  attachment: Attachment;
  inspection: Inspection;
  index: number;
  /** How reasons name it. */
  title: string;
  links: Link[];
}

/** A cue on the attachment whole, or on some words of its text. */
export function attachmentCue(examined: Examined, id: CueId, reason: string, span?: Span): Cue {
  const { attachment, inspection, index } = examined;
  const { start, end } = span ?? { start: 0, end: 0 };
  const text = inspection.text.shown.slice(start, end) || attachment.name;
  return { id, reason, field: 'attachment', item: index, start, end, text };
}

/** An archive of many files is a project, where scripts, pages and programs have honest uses. */
export function isProject({ entries }: Inspection): boolean {
  return entries.length > 12;
}
