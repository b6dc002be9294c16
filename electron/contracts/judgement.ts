import type { Scores } from './analysis.ts';
import type { Cue, ThreatKind } from './cue.ts';

/** Worst first. */
export const verdicts = ['phishing', 'suspicious', 'unreadable', 'spam', 'legitimate'] as const;
export type Verdict = (typeof verdicts)[number];

export type VerdictCounts = Record<Verdict, number>;

export function noVerdicts(): VerdictCounts {
  return { phishing: 0, suspicious: 0, unreadable: 0, spam: 0, legitimate: 0 };
}

export function isWarning(verdict: Verdict): boolean {
  return verdict === 'phishing' || verdict === 'suspicious';
}

export type Coverage = 'full' | 'partial';

export const sensitivities = ['low', 'normal', 'high'] as const;
export type Sensitivity = (typeof sensitivities)[number];

export interface Reason extends Cue {
  /** Log-odds of phishing that it contributed; negative reassures. */
  weight: number;
}

export interface Judgement {
  verdict: Verdict;
  scores: Scores;
  /** Set on every warning. */
  kind: ThreatKind | null;
  /** Every cue: those that support the verdict first, strongest first. */
  reasons: Reason[];
}

/** What the judge knows beyond the message's own bytes. */
export interface Circumstances {
  sensitivity?: Sensitivity;
  /** Cues from the mailbox's history and the user's lists. */
  mailboxCues?: Cue[];
  /** Log-odds that the personal layer adds to phishing and to spam; 0 with no corrections. */
  personal?: { phishing: number; spam: number };
}

export const threats: Record<ThreatKind, { title: string; advice: string }> = {
  'credential-theft': {
    title: 'Credential theft',
    advice:
      'Do not use its links. Go to the service by typing its address; if you already signed in, change that password now.',
  },
  'payment-fraud': {
    title: 'Payment fraud',
    advice:
      'Pay nothing and change no bank details. Confirm by phone, on a number that you already have.',
  },
  malware: {
    title: 'Malware',
    advice:
      'Do not open its files. If you already did, disconnect the computer and get it checked.',
  },
  callback: {
    title: 'Callback scam',
    advice: 'Do not call the number. Look for the charge in your own bank or shop account instead.',
  },
  'advance-fee': {
    title: 'Advance-fee fraud',
    advice: 'Do not reply. The money does not exist, and a fee will be asked of you.',
  },
  extortion: {
    title: 'Extortion',
    advice: 'Do not pay or reply: these threats are sent in bulk. Change any password it quotes.',
  },
  'prize-scam': {
    title: 'Prize scam',
    advice: 'Do not claim it. The prize is bait for your card details.',
  },
  impersonation: {
    title: 'Impersonation',
    advice: 'Do not reply or use its links. Reach the supposed sender another way.',
  },
};
