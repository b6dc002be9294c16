import { hash } from 'node:crypto';
import type { Analysis } from '../contracts/analysis.ts';
import { cueDefinitions } from '../contracts/cues/index.ts';
import {
  isWarning,
  type Circumstances,
  type Judgement,
  type Reason,
} from '../contracts/judgement.ts';
import { attachedReason, generalReason, rank, threatKind, wordingReasons } from './reasons.ts';
import {
  doubt,
  mostProbable,
  textMessageAllowance,
  verdictFor,
  warningScore,
} from './thresholds.ts';
import { cueWeight, textOdds, toScores, weigh, type Odds, type Weights } from './weigh.ts';
import fittedWeights from './weights.json' with { type: 'json' };

export { default as sensitivityEffects } from './sensitivity-effects.json' with { type: 'json' };

const weights: Weights = fittedWeights;

/** Stored verdicts are judged again when this changes. Raise the number when the logic does. */
export const judgeVersion = hash(
  'sha256',
  JSON.stringify([4, weights, warningScore, cueDefinitions]),
).slice(0, 12);

/** The personal layer's log-odds for a near copy of a marked message. */
const nearCopy = 10;

export function judge(analysis: Analysis, circumstances: Circumstances = {}): Judgement {
  const judgement = judgeWithAttached(analysis, circumstances);
  const { personal } = circumstances;
  if (judgement.verdict !== 'spam' || !personal) return judgement;
  // Spam and phishing share their templates, so only a near copy of marked spam loses its warning.
  if (personal.phishing < 0 || personal.spam >= nearCopy) return judgement;
  const untaught = judgeWithAttached(analysis, { ...circumstances, personal: undefined });
  return isWarning(untaught.verdict) ? untaught : judgement;
}

function judgeWithAttached(analysis: Analysis, circumstances: Circumstances): Judgement {
  const own = judgeAlone(analysis, circumstances);
  const { sensitivity } = circumstances;
  // The sender's good name says nothing of a message that they only forward.
  const worst = analysis.attached
    .map(({ attachment, analysis: inner }) => ({ attachment, ...judge(inner, { sensitivity }) }))
    .filter(({ verdict }) => isWarning(verdict))
    .sort((a, b) => b.scores.phishing - a.scores.phishing)[0];
  if (!worst || (isWarning(own.verdict) && worst.scores.phishing <= own.scores.phishing))
    return own;

  const name = analysis.summary.attachments[worst.attachment]?.name ?? '';
  const reasons = [
    attachedReason(name, worst.attachment, worst),
    ...rank(own.reasons, worst.verdict),
  ];
  return { verdict: worst.verdict, scores: worst.scores, kind: worst.kind, reasons };
}

function judgeAlone(
  analysis: Analysis,
  { sensitivity = 'normal', mailboxCues = [], personal }: Circumstances,
): Judgement {
  const reasons = weighCues(analysis, mailboxCues);
  const text = textOdds(analysis);
  const odds = analysis.weighed ? weigh(text, total(reasons), weights) : statedOdds(analysis);
  if (analysis.weighed && analysis.summary.channel === 'sms') odds.phishing -= textMessageAllowance;
  reasons.push(
    ...wordingReasons(analysis, {
      phishing: text.phishing * weights.text.phishing,
      spam: text.spam * weights.text.spam,
    }),
  );

  if (personal) {
    odds.phishing += personal.phishing;
    odds.spam += personal.spam;
    const strongest = Math.max(personal.phishing, personal.spam);
    const weight = strongest > 0 ? strongest : Math.min(personal.phishing, personal.spam);
    const label =
      weight < 0 ? 'legitimate' : personal.phishing >= personal.spam ? 'phishing' : 'spam';
    if (Math.abs(weight) >= 0.3) {
      reasons.push(
        generalReason(
          'like-your-corrections',
          `It resembles mail that you marked as ${label}.`,
          weight,
        ),
      );
    }
  }
  if (analysis.gaps.length > 0) {
    reasons.push(
      generalReason(
        'not-fully-inspected',
        `The verdict rests on what could be read. ${analysis.gaps[0]}`,
        0,
      ),
    );
  }

  const scores = toScores(odds);
  let verdict = analysis.weighed ? verdictFor(scores, sensitivity) : mostProbable(scores);
  const overruling =
    reasons.find(({ id }) => id === 'past-limits') ??
    reasons.find(({ id }) => id === 'blocked-sender');
  if (overruling && !isWarning(verdict))
    verdict = overruling.id === 'past-limits' ? 'suspicious' : 'spam';
  const ranked = rank(reasons, verdict);
  return {
    verdict,
    scores,
    kind: isWarning(verdict) ? threatKind(ranked, analysis.summary.links.length > 0) : null,
    reasons: overruling
      ? [overruling, ...ranked.filter((reason) => reason !== overruling)]
      : ranked,
  };
}

function weighCues({ cues, weighed }: Analysis, mailboxCues: Analysis['cues'] = []): Reason[] {
  const counted = new Set<string>();
  return [...cues, ...mailboxCues].map((cue) => {
    // Ten attachments of one kind are one piece of evidence.
    const weight = weighed && !counted.has(cue.id) ? cueWeight(cue, weights) : 0;
    counted.add(cue.id);
    return { ...cue, weight };
  });
}

function total(reasons: Reason[]): number {
  return reasons.reduce((sum, { weight }) => sum + weight, 0);
}

function statedOdds({ reading: { scores } }: Analysis): Odds {
  const legitimate = Math.max(scores.legitimate, 1e-12);
  return {
    phishing: Math.log(scores.phishing / legitimate),
    spam: Math.log(scores.spam / legitimate),
  };
}

/** Whether a second, slower reading of the text could change the verdict. */
export function inDoubt(analysis: Analysis): boolean {
  const { phishing } = toScores(weigh(textOdds(analysis), total(weighCues(analysis)), weights));
  return phishing > doubt.from && phishing < doubt.to;
}

export function unreadable(problem: string): Judgement {
  return {
    verdict: 'unreadable',
    scores: { phishing: 0, spam: 0, legitimate: 0 },
    kind: null,
    reasons: [generalReason('not-fully-inspected', problem, 0)],
  };
}
