import type { Cue, Highlight } from './cue.ts';
import type { Address, Channel } from './message.ts';

export const labels = ['legitimate', 'spam', 'phishing'] as const;
export type Label = (typeof labels)[number];

/** Probabilities that sum to 1. A two-class model gives `spam` 0. */
export type Scores = Record<Label, number>;

/** One model's reading of one message. */
export interface Reading {
  scores: Scores;
  /** The words that drove the score, strongest first; may be empty when it reads as legitimate. */
  highlights: Highlight[];
}

/** Who is asking, as far as the message alone can tell. */
export interface Identity {
  /** The registrable domain of the From address. */
  domain: string;
  /** Whether the receiving server confirmed that domain; `unknown` when it did not say. */
  proof: 'confirmed' | 'failed' | 'unknown';
  /** Anyone can have an address on this domain. */
  freeMail: boolean;
  /** Came through a discussion list, which rewrites senders. */
  viaList: boolean;
  /** The brand that the message claims to be from; empty if none. */
  brand: string;
}

/** What is kept of a message for lists, search, context and reports. */
export interface Summary {
  channel: Channel;
  from: Address;
  replyTo: Address[];
  recipients: Address[];
  subject: string;
  /** The first words, for a message with no subject. */
  preview?: string;
  date: number | null;
  messageId: string;
  references: string[];
  /** The start of the folded visible text. */
  opening: string;
  /** Distinct link targets. */
  links: string[];
  attachments: { name: string; type: string; size: number; sha256: string }[];
}

/** Everything that depends only on a message's bytes: the unit of the cache. */
export interface Analysis {
  summary: Summary;
  identity: Identity;
  cues: Cue[];
  /** From the chosen model; for `auto`, from its fast stage. */
  reading: Reading;
  /** From the transformer of `auto`, when the message was in doubt. */
  secondReading: Reading | null;
  /** Whether the judge weighs cues with the reading, or reports a published method's score as it is. */
  weighed: boolean;
  gaps: string[];
  /** Messages attached to this one. */
  attached: { attachment: number; analysis: Analysis }[];
}
