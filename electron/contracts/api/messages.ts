import * as v from 'valibot';
import { labels, type Label, type Summary } from '../analysis.ts';
import { threatKinds, type Highlight, type ThreatKind } from '../cue.ts';
import { verdicts, type Coverage, type Judgement, type Verdict } from '../judgement.ts';
import type { Address, Attachment, Hop, Inspection, Message } from '../message.ts';
import type { Location } from '../source.ts';
import { count, paging, sha256Schema } from './fields.ts';

export const filterSchema = v.partial(
  v.strictObject({
    verdicts: v.array(v.picklist(verdicts)),
    source: count,
    folder: v.string(),
    since: v.number(),
    /** Exclusive. */
    until: v.number(),
    cue: v.string(),
    kind: v.picklist(threatKinds),
    brand: v.string(),
    recipient: v.string(),
    campaign: v.string(),
    campaigns: v.array(v.string()),
    undecided: v.boolean(),
    /** Partly scanned or unreadable. */
    incomplete: v.boolean(),
    search: v.string(),
    sha256s: v.array(sha256Schema),
  }),
);
export type Filter = v.InferOutput<typeof filterSchema>;

const sorts = ['worst', 'newest', 'oldest', 'sender'] as const;
export type Sort = (typeof sorts)[number];

export const messageRequests = {
  'messages.list': v.strictObject({
    filter: filterSchema,
    sort: v.picklist(sorts),
    /** One row a campaign. */
    grouped: v.boolean(),
    ...paging,
  }),
  /** A `glance` does not look inside attachments, which can take a second. */
  'messages.open': v.strictObject({ sha256: sha256Schema, glance: v.optional(v.boolean()) }),
  /** The raw source, as text. */
  'messages.source': v.strictObject({ sha256: sha256Schema }),
  /** Judges a pasted mail, text or link, or a dropped file's bytes, and stores nothing. */
  'messages.check': v.strictObject({
    content: v.union([v.string(), v.instance(Uint8Array)]),
    sms: v.boolean(),
  }),
  /** Decides every message that the filter matches; a null label withdraws the decision. */
  'messages.mark': v.strictObject({ filter: filterSchema, label: v.nullable(v.picklist(labels)) }),
  /** Takes back the latest decision. */
  'messages.undo': v.strictObject({}),
  'messages.overview': v.strictObject({}),
};

export interface MessageReplies {
  /** `messages` counts matches before grouping; `unindexed`, those that a search or grouping cannot see yet. */
  'messages.list': { total: number; messages: number; rows: MessageRow[]; unindexed: number };
  'messages.open': OpenedMessage;
  'messages.source': string;
  'messages.check': ExplainedMessage;
  /** `rejudged` counts other messages whose verdict changed as a result. */
  'messages.mark': { marked: number; rejudged: number };
  'messages.undo': { restored: number };
  'messages.overview': Overview;
}

/** One distinct message, however many places hold it. */
export interface MessageRow {
  sha256: string;
  from: Address;
  subject: string;
  /** The first words of a message with no subject; otherwise absent. */
  preview?: string;
  date: number | null;
  /** The user's decision if there is one, else the judge's verdict. */
  verdict: Verdict;
  decision: Label | null;
  coverage: Coverage;
  risk: number;
  kind: ThreatKind | null;
  topReason: string;
  campaign: string;
  /** Matching messages that this row stands for; 1 unless grouped. */
  campaignSize: number;
}

export interface AttachmentView
  extends
    Omit<Attachment, 'content' | 'inspection'>,
    Omit<Inspection, 'message' | 'unreadPictures'> {
  size: number;
  sha256: string;
  message?: ExplainedMessage;
}

export interface MessageView extends Omit<Message, 'attachments'> {
  attachments: AttachmentView[];
  /** Oldest first. */
  hops: Hop[];
}

export interface ExplainedMessage {
  judgement: Judgement;
  /** The words that drove the model's score. */
  modelHighlights: Highlight[];
  gaps: string[];
  /** Null when the message cannot be read or its file has gone; `problem` then says why. */
  view: MessageView | null;
  problem: string;
}

export interface OpenedMessage extends ExplainedMessage {
  row: MessageRow;
  summary: Summary | null;
  locations: Location[];
  /** What the judge said before the user decided. */
  originalVerdict: Verdict;
}

export interface Tally {
  key: string;
  count: number;
}

/** Tallies count warnings. */
export interface Overview {
  verdicts: Record<Verdict, number>;
  undecidedWarnings: number;
  overTime: { since: number; until: number; count: number }[];
  byKind: Tally[];
  byBrand: Tally[];
  byRecipient: Tally[];
  /** By folder, where one source holds all the warnings in several. */
  bySource: (Tally & { id: number; folder?: string })[];
}

/** Everything stored about one distinct message: the input of reports and exports. */
export interface MessageRecord {
  row: MessageRow;
  /** Null for an unreadable message. */
  summary: Summary | null;
  judgement: Judgement;
  gaps: string[];
  locations: Location[];
}
