import type { Analysis, Scores } from '../contracts/analysis.ts';
import type { Cue } from '../contracts/cue.ts';
import { cueDefinitions, type CueId } from '../contracts/cues/index.ts';

/** Log-odds against `legitimate`. */
export interface Odds {
  phishing: number;
  spam: number;
}

export interface Weights {
  bias: Odds;
  /** How far the text models' log-odds are believed. */
  text: Odds;
  /** The share of a cue's weight that also counts towards spam. */
  spamShare: number;
  /** Cues that are not listed keep their prior. */
  cues: Partial<Record<CueId, number>>;
}

/** Text models are sure far more often than they are right, so wording alone can say only so much. */
const textBound = 6;
/** The transformer's part in the text's log-odds, when it has read the message. */
const secondReadingShare = 0.65;

function logOdds(scores: Scores): Odds {
  const against = (score: number): number =>
    textBound * Math.tanh(Math.log((score + 1e-6) / (scores.legitimate + 1e-6)) / textBound);
  return { phishing: against(scores.phishing), spam: against(scores.spam) };
}

export function textOdds({
  reading,
  secondReading,
  cues,
}: Pick<Analysis, 'reading' | 'secondReading' | 'cues'>): Odds {
  const first = logOdds(reading.scores);
  const second = secondReading ? logOdds(secondReading.scores) : first;
  const blend = (label: keyof Odds): number => {
    const odds = first[label] + secondReadingShare * (second[label] - first[label]);
    // A few words can give a lure away, but cannot vouch for a message.
    return odds < 0 && cues.some(({ id }) => id === 'few-words') ? 0 : odds;
  };
  return { phishing: blend('phishing'), spam: blend('spam') };
}

export function cueWeight({ id }: Pick<Cue, 'id'>, weights: Weights): number {
  // A case keeps the cues of the release that analysed it, which a later one may have dropped.
  return weights.cues[id] ?? (id in cueDefinitions ? cueDefinitions[id].prior : 0);
}

export function weigh(text: Odds, cueTotal: number, weights: Weights): Odds {
  return {
    phishing: weights.bias.phishing + weights.text.phishing * text.phishing + cueTotal,
    spam: weights.bias.spam + weights.text.spam * text.spam + weights.spamShare * cueTotal,
  };
}

export function toScores(odds: Odds): Scores {
  const top = Math.max(0, odds.phishing, odds.spam);
  const phishing = Math.exp(odds.phishing - top);
  const spam = Math.exp(odds.spam - top);
  const legitimate = Math.exp(-top);
  const total = phishing + spam + legitimate;
  return { phishing: phishing / total, spam: spam / total, legitimate: legitimate / total };
}
