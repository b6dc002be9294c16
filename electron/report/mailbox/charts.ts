import type { Tally } from '../../contracts/api/messages.ts';
import { html, type Content } from '../html/markup.ts';
import { counted, grouped } from '../numbers.ts';

const barsShown = 5;
const columnsShown = 36;
const day = 86_400_000;

export function barChart(title: string, tallies: Tally[]): Content {
  const [largest] = tallies;
  if (!largest) return null;
  const bars = tallies.slice(0, barsShown).map(
    ({ key, count }) => html`
      <bdi>${key}</bdi> <span class="number">${grouped(count)}</span>
      <i style="width:${((100 * count) / largest.count).toFixed(1)}%"></i>
    `,
  );
  const more = tallies.length - barsShown;
  return html`<figure>
    <figcaption>${title}</figcaption>
    <div class="bars">${bars}</div>
    ${more > 0 && html`<small>and ${grouped(more)} more</small>`}
  </figure>`;
}

/** A way to number periods consecutively, and to name one from its number. */
interface Period {
  unit: string;
  numberOf: (time: number) => number;
  name: (period: number) => string;
}

function dateName(time: number, options: Intl.DateTimeFormatOptions): string {
  return new Date(time).toLocaleDateString('en-GB', { ...options, timeZone: 'UTC' });
}

const dayName = (time: number): string => dateName(time, { dateStyle: 'medium' });

const periods: Period[] = [
  { unit: 'day', numberOf: (time) => Math.floor(time / day), name: (n) => dayName(n * day) },
  {
    unit: 'week',
    // 1970 began on a Thursday.
    numberOf: (time) => Math.floor((time / day + 3) / 7),
    name: (week) => dayName((week * 7 - 3) * day),
  },
  {
    unit: 'month',
    numberOf: (time) => new Date(time).getUTCFullYear() * 12 + new Date(time).getUTCMonth(),
    name: (n) => dateName(Date.UTC(n / 12, n % 12), { month: 'short', year: 'numeric' }),
  },
  { unit: 'year', numberOf: (time) => new Date(time).getUTCFullYear(), name: String },
];

/** Senders write their own dates, and one absurd date would flatten the whole chart. */
function believable(dates: number[], now: number): number[] {
  return dates
    .filter((date) => date > now - 35 * 365 * day && date < now + day)
    .sort((a, b) => a - b);
}

/** Such as "1 Dec 2026 to 16 Dec 2026"; empty if no date is usable. */
export function dateRange(allDates: number[], now: number): string {
  const dates = believable(allDates, now);
  return [...new Set([...dates.slice(0, 1), ...dates.slice(-1)].map(dayName))].join(' to ');
}

export function timeChart(allDates: number[], warnings: number, now: number): Content {
  const dates = believable(allDates, now);
  if (dates.length < 2) return null;
  const span = ({ numberOf }: Period): number => numberOf(dates.at(-1)!) - numberOf(dates[0]!) + 1;
  const period = periods.find((one) => span(one) <= columnsShown) ?? periods.at(-1)!;
  if (span(period) < 2) return null;

  const first = period.numberOf(dates[0]!);
  const counts = Array.from({ length: span(period) }, () => 0);
  for (const date of dates) counts[period.numberOf(date) - first]!++;
  const step = 900 / counts.length;
  const width = Math.min(48, step * 0.72);
  const largest = Math.max(...counts);
  const labelEvery = Math.ceil(counts.length / 8);
  const columns = counts.map((count, index) => {
    const middle = 30 + (index + 0.5) * step;
    const height = (120 * count) / largest;
    const label = (y: number, text: string): Content =>
      html`<text x="${middle}" y="${y}" text-anchor="middle">${text}</text>`;
    return [
      html`<rect
        x="${middle - width / 2}"
        y="${140 - height}"
        width="${width}"
        height="${height}"
      />`,
      count > 0 && label(135 - height, grouped(count)),
      index % labelEvery === 0 && label(158, period.name(first + index)),
    ];
  });
  const undated = warnings - dates.length;
  return html`<figure>
    <figcaption>Warnings by ${period.unit}</figcaption>
    <svg viewBox="0 0 960 166" role="img" aria-label="Warnings by ${period.unit}">
      <line x1="0" x2="960" y1="140" y2="140" />
      ${columns}
    </svg>
    ${undated > 0 && html`<small>Leaves out ${counted(undated, 'message')} with no usable date.</small>`}
  </figure>`;
}
