import * as v from 'valibot';
import type { Label } from '../analysis.ts';
import type { Verdict } from '../judgement.ts';
import { integer, sha256Schema } from './fields.ts';
import type { MessageRow } from './messages.ts';

const limit = v.pipe(integer, v.minValue(1));

export const learningRequests = {
  /** The latest `limit` corrections, and what all of them have taught. */
  'learning.describe': v.strictObject({ limit }),
  /** The undecided messages whose answers would settle the most doubt. */
  'learning.review': v.strictObject({ limit }),
  /** Works even if the message is no longer stored. */
  'learning.withdraw': v.strictObject({ sha256: sha256Schema }),
  /** Forgets what was learned; with `corrections`, withdraws every one of those too. */
  'learning.reset': v.strictObject({ corrections: v.boolean() }),
};

export interface LearningReplies {
  'learning.describe': Learning;
  /** `campaignSize` counts the undecided near-copies that each row stands for. */
  'learning.review': MessageRow[];
  'learning.withdraw': void;
  'learning.reset': void;
}

export interface Correction {
  sha256: string;
  label: Label;
  originalVerdict: Verdict;
  decidedAt: number;
  sender: string;
  subject: string;
  /** Whether some source still holds the message. */
  stored: boolean;
}

export interface Learning {
  /** False in a case, where decisions are findings and must not move other verdicts. */
  enabled: boolean;
  corrections: number;
  /** The corrections that the personal layer is using. */
  lessons: number;
  /** Undecided messages whose scores it has moved. */
  influenced: number;
  typicalWords: { label: Label; words: string[] }[];
  latest: Correction[];
}
