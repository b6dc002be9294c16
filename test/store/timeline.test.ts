import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { countOverTime } from '../../electron/store/timeline.ts';

test('periods touch, fit a chart, and hold each date once', async () => {
  const date = fc.integer({ min: Date.UTC(2000, 0), max: Date.UTC(2024, 0) });
  const spread = fc.tuple(
    date,
    fc.array(fc.nat({ max: 500 }), { minLength: 1 }),
    fc.nat({ max: 2e8 }),
  );
  await fc.assert(
    fc.property(spread, ([last, steps, unit]) => {
      const dates = steps.map((step) => last - step * unit);
      const periods = countOverTime(dates);
      expect(periods.length).toBeLessThanOrEqual(36);
      expect(periods.slice(1).map(({ since }) => since)).toEqual(
        periods.slice(0, -1).map(({ until }) => until),
      );
      for (const { since, until, count } of periods) {
        expect(dates.filter((time) => time >= since && time < until)).toHaveLength(count);
      }
      expect(periods.reduce((sum, { count }) => sum + count, 0)).toBe(dates.length);
    }),
    { seed: 1 },
  );
});

test('forged dates do not squeeze the real ones into one bar', () => {
  const real = [new Date(2024, 2, 1, 12).getTime(), new Date(2024, 2, 3, 12).getTime()];
  expect(countOverTime([0, ...real, Date.UTC(2999, 0)]).map(({ count }) => count)).toEqual([
    1, 0, 1,
  ]);
});
