import type { Analysis } from '../contracts/analysis.ts';
import type { ThreatKind } from '../contracts/cue.ts';
import type { Coverage, Judgement, Verdict } from '../contracts/judgement.ts';

export interface EncodedJudgement {
  judged: Verdict;
  risk: number;
  kind: ThreatKind | null;
  cues: string;
  judgement: string;
}

/** A message as its columns. Workers make these, which spares the thread that writes. */
export interface EncodedMessage extends EncodedJudgement {
  sender: string;
  senderName: string;
  subject: string;
  preview: string | null;
  date: number | null;
  coverage: Coverage;
  brand: string;
  recipients: string;
  gaps: string;
  /** Null if the message is unreadable. */
  analysis: string | null;
  opening: string;
  links: string;
}

function wordList(words: string[]): string {
  return ` ${[...new Set(words)].join(' ')} `;
}

export function encodeJudgement(judgement: Judgement): EncodedJudgement {
  return {
    judged: judgement.verdict,
    risk: judgement.scores.phishing,
    kind: judgement.kind,
    cues: wordList(judgement.reasons.map((reason) => reason.id)),
    judgement: JSON.stringify(judgement),
  };
}

export function encodeMessage(analysis: Analysis, judgement: Judgement): EncodedMessage {
  const { identity, gaps } = analysis;
  const { opening, links, ...summary } = analysis.summary;
  return {
    ...encodeJudgement(judgement),
    sender: summary.from.address,
    senderName: summary.from.name,
    subject: summary.subject,
    preview: summary.preview ?? null,
    date: summary.date,
    coverage: gaps.length > 0 ? 'partial' : 'full',
    brand: identity.brand,
    recipients: wordList(summary.recipients.map(({ address }) => address)),
    gaps: JSON.stringify(gaps),
    analysis: JSON.stringify({ ...analysis, summary }),
    opening,
    links: links.map((link) => link.replaceAll('\n', '%0A')).join('\n'),
  };
}

export function encodeUnreadable(problem: string, judgement: Judgement): EncodedMessage {
  return {
    ...encodeJudgement(judgement),
    sender: '',
    senderName: '',
    subject: '',
    preview: null,
    date: null,
    coverage: 'partial',
    brand: '',
    recipients: '',
    gaps: JSON.stringify([problem]),
    analysis: null,
    opening: '',
    links: '',
  };
}
