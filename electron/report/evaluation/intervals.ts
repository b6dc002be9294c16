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

/**
 * The ROC areas that could have given this one, by Hanley and McNeil's variance. It is taken at
 * each end, as Wilson's is, since at the estimate a few well-ranked messages would look certain.
 */
export function areaInterval(area: number, positives: number, negatives: number): Interval {
  const variance = (at: number): number =>
    (at * (1 - at) +
      (positives - 1) * (at / (2 - at) - at * at) +
      (negatives - 1) * ((2 * at * at) / (1 + at) - at * at)) /
    (positives * negatives);
  function endTowards(outside: number): number {
    let inside = area;
    while (Math.abs(outside - inside) > 1e-9) {
      const middle = (inside + outside) / 2;
      if ((middle - area) ** 2 <= z * z * variance(middle)) inside = middle;
      else outside = middle;
    }
    return inside;
  }
  return [endTowards(0), endTowards(1)];
}

/** Agresti and Min's interval for `(lost - gained) / total`, measured on the same messages twice. */
export function pairedLossInterval(lost: number, gained: number, total: number): Interval {
  const size = total + 2;
  const centre = (lost - gained) / size;
  const margin = (z * Math.sqrt(lost + gained + 1 - (lost - gained) ** 2 / size)) / size;
  return [Math.max(-1, centre - margin), Math.min(1, centre + margin)];
}
