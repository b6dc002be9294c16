import type { Scores } from '../contracts/analysis.ts';
import type { Sensitivity, Verdict } from '../contracts/judgement.ts';

/** The phishing score at which a warning starts. */
export const warningScore: Record<Sensitivity, number> = { low: 0.7, normal: 0.5, high: 0.3 };
const certainScore = 0.75;
/** Off the log-odds of a text message: the public sets hold few genuine ones with a link. */
export const textMessageAllowance = 0.5;
/** Below this `legitimate` score, mail that gets no warning is spam. */
const wantedScore = 0.6;
const unwantedScore = 0.3;
/** The phishing scores that a second reading is likely to carry across a threshold. */
export const doubt = { from: 0.25, to: 0.65 };

export function verdictFor(scores: Scores, sensitivity: Sensitivity): Verdict {
  if (scores.phishing >= certainScore) return 'phishing';
  if (scores.phishing >= warningScore[sensitivity]) return 'suspicious';
  // Spam's share must not hide mail that is clearly unwanted, and more likely phishing.
  const likelierPhishing = scores.legitimate < unwantedScore && scores.phishing > scores.spam;
  if (likelierPhishing && sensitivity !== 'low') return 'suspicious';
  return scores.legitimate < wantedScore ? 'spam' : 'legitimate';
}

/** A published method's answer is its most probable class, as in its paper. */
export function mostProbable({ phishing, spam, legitimate }: Scores): Verdict {
  if (phishing >= spam && phishing >= legitimate) return 'phishing';
  return spam > legitimate ? 'spam' : 'legitimate';
}
