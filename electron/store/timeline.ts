import type { Overview } from '../contracts/api/messages.ts';

const mostPeriods = 36;
const day = 86_400_000;
/** Dates are the sender's claim. One from 1970 or 2099 would squeeze the real ones into one bar. */
const earliestPlausible = Date.UTC(1990, 0);

/** Each gives the start of the nth period after the one that holds a date, in local time. */
const calendars: ((date: Date, n: number) => Date)[] = [
  (date, n) => new Date(date.getFullYear(), date.getMonth(), date.getDate() + n),
  (date, n) =>
    new Date(
      date.getFullYear(),
      date.getMonth(),
      date.getDate() - ((date.getDay() + 6) % 7) + 7 * n,
    ),
  (date, n) => new Date(date.getFullYear(), date.getMonth() + n),
  (date, n) => new Date(date.getFullYear(), date.getMonth() - (date.getMonth() % 3) + 3 * n),
  (date, n) => new Date(date.getFullYear() + n, 0),
];

/** Counts dates by day, week, month, quarter or year, whichever is the finest that fits a chart. */
export function countOverTime(dates: number[]): Overview['overTime'] {
  const latestPlausible = Date.now() + 2 * day;
  const sorted = Float64Array.from(dates)
    .filter((date) => date >= earliestPlausible && date <= latestPlausible)
    .sort();
  if (sorted.length === 0) return [];
  const first = new Date(sorted[0]!);
  const startOf =
    calendars.find((start) => start(first, mostPeriods).getTime() > sorted.at(-1)!) ??
    calendars.at(-1)!;
  const periods: Overview['overTime'] = [];
  for (let n = 0, next = 0; next < sorted.length; n++) {
    const [since, until] = [startOf(first, n).getTime(), startOf(first, n + 1).getTime()];
    const before = next;
    while (next < sorted.length && sorted[next]! < until) next++;
    periods.push({ since, until, count: next - before });
  }
  return periods;
}
