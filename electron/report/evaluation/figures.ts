import type { Confusion, Curves, Figures, Point } from '../../contracts/evaluation.ts';
import { areaInterval, f1Interval, proportionInterval } from './intervals.ts';

/** One yes-or-no question put to a model. */
export interface Trial {
  positive: boolean;
  flagged: boolean;
  score: number;
}

/** How many positives and negatives score at or above one threshold. */
interface Step {
  positives: number;
  negatives: number;
}

/** From the highest threshold down; equal scores make one step. */
function thresholdSteps(trials: Trial[]): Step[] {
  const sorted = trials.toSorted((a, b) => b.score - a.score);
  const steps: Step[] = [];
  const reached = { positives: 0, negatives: 0 };
  sorted.forEach(({ positive, score }, index) => {
    reached[positive ? 'positives' : 'negatives']++;
    if (sorted[index + 1]?.score !== score) steps.push({ ...reached });
  });
  return steps;
}

function exactCurves(trials: Trial[]): Curves {
  const steps = thresholdSteps(trials);
  const all = steps.at(-1);
  if (!all?.positives || !all.negatives) return { roc: [], precisionRecall: [] };
  const roc = steps.map((at): Point => [
    at.negatives / all.negatives,
    at.positives / all.positives,
  ]);
  return {
    roc: [[0, 0], ...roc],
    precisionRecall: steps.map((at) => [
      at.positives / all.positives,
      at.positives / (at.positives + at.negatives),
    ]),
  };
}

function areaUnder(points: Point[]): number {
  return points.slice(1).reduce((area, [x, y], index) => {
    const [lastX, lastY] = points[index]!;
    return area + ((x - lastX) * (y + lastY)) / 2;
  }, 0);
}

/** Drops points too close to draw apart, so that a curve stays small however much mail made it. */
function thinned(points: Point[]): Point[] {
  const kept: Point[] = [];
  points.forEach(([x, y], index) => {
    const last = kept.at(-1);
    const apart = !last || Math.abs(x - last[0]) + Math.abs(y - last[1]) >= 0.004;
    if (apart || index === points.length - 1) kept.push([x, y]);
  });
  return kept.map(([x, y]) => [Number(x.toFixed(4)), Number(y.toFixed(4))]);
}

export function curvesOf(trials: Trial[]): Curves {
  const { roc, precisionRecall } = exactCurves(trials);
  return { roc: thinned(roc), precisionRecall: thinned(precisionRecall) };
}

function confusionOf(trials: Trial[]): Confusion {
  const confusion = { caught: 0, missed: 0, falseAlarms: 0, passed: 0 };
  for (const { positive, flagged } of trials) {
    if (positive) confusion[flagged ? 'caught' : 'missed']++;
    else confusion[flagged ? 'falseAlarms' : 'passed']++;
  }
  return confusion;
}

export function figuresOf(trials: Trial[]): Figures {
  const confusion = confusionOf(trials);
  const { caught, missed, falseAlarms, passed } = confusion;
  const positives = caught + missed;
  const negatives = falseAlarms + passed;
  const flagged = caught + falseAlarms;
  const both = positives > 0 && negatives > 0;
  const rocAuc = both ? areaUnder(exactCurves(trials).roc) : null;
  return {
    accuracy: trials.length ? (caught + passed) / trials.length : null,
    // A model that flags nothing has earned no precision.
    precision: positives ? caught / Math.max(1, flagged) : null,
    recall: positives ? caught / positives : null,
    specificity: negatives ? passed / negatives : null,
    f1: positives ? (2 * caught) / (flagged + positives) : null,
    rocAuc,
    intervals: {
      accuracy: trials.length ? proportionInterval(caught + passed, trials.length) : null,
      precision: positives ? proportionInterval(caught, flagged) : null,
      recall: positives ? proportionInterval(caught, positives) : null,
      specificity: negatives ? proportionInterval(passed, negatives) : null,
      f1: positives ? f1Interval(caught, missed + falseAlarms) : null,
      rocAuc: rocAuc === null ? null : areaInterval(rocAuc, positives, negatives),
    },
    confusion,
  };
}
