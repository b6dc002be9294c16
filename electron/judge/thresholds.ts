import type { Scores } from '../contracts/analysis.ts';
import type { Sensitivity, Verdict } from '../contracts/judgement.ts';

/** The phishing score at which a warning starts. */
export const warningScore: Record<Sensitivity, number> = { low: 0.6, normal: 0.35, high: 0.15 };
const certainScore = 0.75;

export function verdictFor(scores: Scores, sensitivity: Sensitivity): Verdict {
  if (scores.phishing >= certainScore) return 'phishing';
  if (scores.phishing >= warningScore[sensitivity]) return 'suspicious';
  return scores.legitimate < 0.5 ? 'spam' : 'legitimate';
}

/** A published method's answer is its most probable class, as in its paper. */
export function mostProbable({ phishing, spam, legitimate }: Scores): Verdict {
  if (phishing >= spam && phishing >= legitimate) return 'phishing';
  return spam > legitimate ? 'spam' : 'legitimate';
}
