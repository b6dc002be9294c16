import type { CueId } from './cues/index.ts';
import type { Span } from './text.ts';

export type Field = 'sender' | 'subject' | 'body' | 'link' | 'attachment' | 'header';

/**
 * A place in a message. The span indexes the shown text of the sender, subject or body; a link's
 * target; or an attachment's text. An empty span points at the link, attachment or headers whole.
 */
export interface Highlight extends Span {
  field: Field;
  /** Index of the link or attachment. */
  item?: number;
  /** The words highlighted. */
  text: string;
}

export interface Cue extends Highlight {
  id: CueId;
  /** A plain sentence that names the actual values. */
  reason: string;
}

export const threatKinds = [
  'credential-theft',
  'payment-fraud',
  'malware',
  'callback',
  'advance-fee',
  'extortion',
  'prize-scam',
  'impersonation',
] as const;
export type ThreatKind = (typeof threatKinds)[number];

export interface CueDefinition {
  /** A few words, for filters and charts. */
  title: string;
  /** One sentence on how to spot it next time. */
  lesson: string;
  /** The judge's starting belief in log-odds of phishing; negative reassures. Fitting keeps the sign. */
  prior: number;
  kind?: ThreatKind;
}

/** An earlier release may have read the text a little differently, so stored words are found again. */
export function relocated<Place extends Highlight>(place: Place, shown: string): Place {
  const { start, end, text } = place;
  if (end === start || shown.startsWith(text, start)) return place;
  const found = shown.indexOf(text);
  return { ...place, ...(found < 0 ? { end: start } : { start: found, end: found + end - start }) };
}
