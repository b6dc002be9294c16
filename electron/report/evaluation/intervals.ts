import type { Interval } from '../../contracts/evaluation.ts';

/** The normal quantile of a two-sided 95% interval. */
const z = 1.959964;

/** Wilson's score interval, which stays honest for small sets and rates near 0 or 1. */
export function proportionInterval(count: number, total: number): Interval {
  const centre = (count + (z * z) / 2) / (total + z * z);
  const variance = total === 0 ? 0 : (count * (total - count)) / total;
  const margin = (z * Math.sqrt(variance + (z * z) / 4)) / (total + z * z);
  return [count === 0 ? 0 : centre - margin, count === total ? 1 : centre + margin];
}

/** F1 is 2J / (1 + J) of the proportion J = caught / (caught + errors), so J's interval maps to it. */
export function f1Interval(caught: number, errors: number): Interval {
  const [low, high] = proportionInterval(caught, caught + errors);
  return [(2 * low) / (1 + low), (2 * high) / (1 + high)];
}

/** Hanley and McNeil's interval for the area under a ROC curve. */
export function areaInterval(area: number, positives: number, negatives: number): Interval {
  const variance =
    (area * (1 - area) +
      (positives - 1) * (area / (2 - area) - area * area) +
      (negatives - 1) * ((2 * area * area) / (1 + area) - area * area)) /
    (positives * negatives);
  const margin = z * Math.sqrt(Math.max(0, variance));
  return [Math.max(0, area - margin), Math.min(1, area + margin)];
}

/** Agresti and Min's interval for `(lost - gained) / total`, measured on the same messages twice. */
export function pairedLossInterval(lost: number, gained: number, total: number): Interval {
  const size = total + 2;
  const centre = (lost - gained) / size;
  const margin = (z * Math.sqrt(lost + gained + 1 - (lost - gained) ** 2 / size)) / size;
  return [Math.max(-1, centre - margin), Math.min(1, centre + margin)];
}
