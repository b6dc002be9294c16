import type { Identity } from '../contracts/analysis.ts';
import type { Cue, Field, Highlight } from '../contracts/cue.ts';
import type { CueId } from '../contracts/cues/index.ts';
import type { Message } from '../contracts/message.ts';
import { shownSpan, type Span, type Text } from '../contracts/text.ts';
import type { Brand, Brands } from './knowledge/brands.ts';
import type { Host, Hosts } from './knowledge/hosts.ts';

export interface Knowledge {
  hosts: Hosts;
  brands: Brands;
}

/** A brand that the message presents itself as, and where it does so. */
export interface Claim {
  brand: Brand;
  place: Highlight;
}

/** What every detector is given: the message, and who it is from, worked out once. */
export interface Scene extends Knowledge {
  message: Message;
  identity: Identity;
  /** Null when the message names no sender, as pasted text does not. */
  sender: Host | null;
  claim: Claim | null;
}

export type Detector = (scene: Scene) => Iterable<Cue>;

const longestQuote = 120;

export function shorten(text: string): string {
  const line = text.slice(0, longestQuote * 2).replace(/\s+/g, ' ');
  return line.length > longestQuote ? `${line.slice(0, longestQuote).toWellFormed()}…` : line;
}

export function inShown(
  field: Field,
  shown: string,
  { start, end }: Span,
  item?: number,
): Highlight {
  const text = shown.slice(start, Math.min(end, start + 300)).toWellFormed();
  return { field, start, end, text, ...(item !== undefined && { item }) };
}

export function inFolded(field: Field, text: Text, span: Span, item?: number): Highlight {
  return inShown(field, text.shown, shownSpan(text, span), item);
}

/** The end of the sender line that holds `part`: its address, or that address's host. */
export function inSender(shown: string, part: string): Highlight {
  const start = Math.max(0, shown.lastIndexOf(part));
  return inShown('sender', shown, { start, end: start + part.length });
}

export function inHeaders(text: string): Highlight {
  return { field: 'header', start: 0, end: 0, text: shorten(text) };
}

export function cue(id: CueId, reason: string, place: Highlight): Cue {
  return { id, reason, ...place };
}

export function isLinkedPicture({ imageCount, body, links }: Message): boolean {
  return imageCount > 0 && body.shown.length < 120 && links.some(({ host }) => host);
}

export function hostOf(address: string): string {
  return address.slice(address.lastIndexOf('@') + 1);
}
