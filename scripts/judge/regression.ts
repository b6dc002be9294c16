import type { Label } from '../../electron/contracts/analysis.ts';
import { cueDefinitions, type CueId } from '../../electron/contracts/cues/index.ts';
import { toScores, weigh, type Odds, type Weights } from '../../electron/judge/weigh.ts';

export interface Example {
  /** Any of these is a right answer. */
  accepted: Label[];
  text: Odds;
  cues: CueId[];
  weight: number;
}

/** The corpus has few sources, so a cue's prior counts as much as this many weighted messages. */
const priorStrength = 40;
const steps = 600;
/** The folds' models train for less long than the shipped ones, and are less sure of themselves. */
const mostTextBelief: Odds = { phishing: 0.6, spam: 0.7 };

/** Multinomial logistic regression, with each cue kept between half and twice its prior. */
export function fitWeights(examples: Example[]): Weights {
  const ids = [...new Set(examples.flatMap(({ cues }) => cues))].sort();
  const start = [-2, -2, 0.8, 0.8, 0.6, ...ids.map((id) => cueDefinitions[id].prior)];
  const firstCue = start.length - ids.length;
  const columns = examples.map(({ cues }) => cues.map((id) => firstCue + ids.indexOf(id)));
  const values = [...start];
  const asWeights = (): Weights => ({
    bias: { phishing: values[0]!, spam: values[1]! },
    text: { phishing: values[2]!, spam: values[3]! },
    spamShare: values[4]!,
    cues: Object.fromEntries(ids.map((id, at) => [id, values[firstCue + at]!])),
  });

  const scale = values.map(() => 0);
  for (let step = 0; step < steps; step++) {
    const weights = asWeights();
    const gradient = values.map((value, at) =>
      at < firstCue ? 0 : priorStrength * (value - start[at]!),
    );
    for (const [row, example] of examples.entries()) {
      const cueTotal = columns[row]!.reduce((sum, column) => sum + values[column]!, 0);
      const { phishing, spam } = errors(example, weigh(example.text, cueTotal, weights));
      const shared = [
        phishing,
        spam,
        phishing * example.text.phishing,
        spam * example.text.spam,
        spam * cueTotal,
      ];
      for (const [at, slope] of shared.entries()) gradient[at]! += slope;
      for (const column of columns[row]!) gradient[column]! += phishing + spam * weights.spamShare;
    }
    // AdaGrad, as rare cues and common ones differ in scale by thousands.
    for (const [at, slope] of gradient.entries()) {
      scale[at]! += slope ** 2;
      const moved = values[at]! - (0.3 * slope) / Math.sqrt(scale[at]! + 1e-9);
      values[at] = at < firstCue ? moved : withinBounds(moved, start[at]!);
    }
    values[2] = Math.min(values[2]!, mostTextBelief.phishing);
    values[3] = Math.min(values[3]!, mostTextBelief.spam);
  }
  values.forEach((value, at) => (values[at] = Number(value.toFixed(2))));
  return asWeights();
}

/** The corpus has almost no personal mail, so it would make some weak cues look decisive. */
function withinBounds(weight: number, prior: number): number {
  return prior * Math.min(Math.max(weight / prior, 0.5), 2);
}

/** The weighted slope of the loss in each of the two log-odds. */
function errors({ accepted, weight }: Example, odds: Odds): Odds {
  const scores = toScores(odds);
  const right = accepted.reduce((sum, label) => sum + scores[label], 0);
  const slope = (label: Label): number =>
    weight * scores[label] * (accepted.includes(label) ? 1 - 1 / right : 1);
  return { phishing: slope('phishing'), spam: slope('spam') };
}
