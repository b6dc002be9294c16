import type { Label, Scores } from './analysis.ts';
import type { Verdict, VerdictCounts } from './judgement.ts';
import type { Channel } from './message.ts';

/** `fraud` counts as phishing. A `prize` scam may be called phishing or spam, but not legitimate. */
export const exampleLabels = ['phishing', 'fraud', 'prize', 'spam', 'legitimate'] as const;
export type ExampleLabel = (typeof exampleLabels)[number];

export const disguiseTitles = {
  'look-alike': 'Look-alike letters',
  invisible: 'Invisible characters',
  split: 'Split words',
  filler: 'Hidden filler text',
  urls: 'Disguised URLs',
} as const;
export type DisguiseKind = keyof typeof disguiseTitles;
export const disguiseKinds = Object.keys(disguiseTitles) as DisguiseKind[];

export interface Prediction {
  verdict: Verdict;
  scores: Scores;
}

/** Enough of a labelled message to find it and to see what a model made of it. */
export interface Example extends Prediction {
  source: string;
  label: ExampleLabel;
  path: string;
  index: number;
  from: string;
  /** The opening words, where there is no subject. */
  subject: string;
  /** The strongest reasons for the verdict. */
  reasons: string[];
}

/** What one model said of one labelled message: the input of every figure. */
export interface Outcome extends Example {
  channel: Channel;
  /** It has a Received or an Authentication-Results header. */
  delivered: boolean;
  /** Only phishing is disguised, since only an attacker would do it. */
  disguised: Partial<Record<DisguiseKind, Prediction>>;
}

/** The ends of a 95% confidence interval. */
export type Interval = [low: number, high: number];

export const measureTitles = {
  accuracy: 'Accuracy',
  precision: 'Precision',
  recall: 'Recall',
  specificity: 'Specificity',
  f1: 'F1',
  rocAuc: 'ROC AUC',
} as const;
export type Measure = keyof typeof measureTitles;

export interface Confusion {
  caught: number;
  missed: number;
  falseAlarms: number;
  passed: number;
}

/** Fractions; null where the mail lacks a class that the measure needs. */
export interface Figures extends Record<Measure, number | null> {
  intervals: Record<Measure, Interval | null>;
  confusion: Confusion;
}

export type Point = [x: number, y: number];

export interface Curves {
  /** False-alarm rate, recall. */
  roc: Point[];
  /** Recall, precision. */
  precisionRecall: Point[];
}

export interface HeadlineFigure {
  id: string;
  title: string;
  count: number;
  total: number;
  /** `count / total`. */
  value: number;
  interval: Interval;
  target: { bound: 'at least' | 'at most'; value: number; met: boolean } | null;
}

/** The top-level figures set warnings on phishing and fraud against warnings on legitimate mail. */
export interface Evaluation extends Figures {
  model: string;
  messages: number;
  /** Only the sets that the folder has mail for. */
  headline: HeadlineFigure[];
  verdictsByLabel: Partial<Record<ExampleLabel, VerdictCounts>>;
  curves: Curves;
  /** Each class against the other two, with `suspicious` read as phishing and prize scams left out. */
  classes: Partial<Record<Label, Figures & Curves>>;
  threeClassAccuracy: number | null;
  sources: (Figures & { source: string; messages: number; verdicts: VerdictCounts })[];
  /** Disguised phishing against untouched legitimate mail. */
  disguises: (Figures & { disguise: DisguiseKind; recallLost: number })[];
  /** The most confident errors first. */
  worstMisses: Example[];
  worstFalseAlarms: Example[];
}
