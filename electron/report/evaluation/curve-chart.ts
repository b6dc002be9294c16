import type { Point } from '../../contracts/evaluation.ts';
import { html, type Markup } from '../html/markup.ts';
import { legend } from '../html/page.ts';

const colours = ['#0b6772', '#d9730d', '#6d4aad', '#b42318', '#2f6fd0', '#7a8b12', '#566173'];
const ticks = [0, 0.2, 0.4, 0.6, 0.8, 1];
const left = (x: number): number => Number((52 + x * 330).toFixed(1));
const top = (y: number): number => Number((290 - y * 280).toFixed(1));

export interface Series {
  name: string;
  points: Point[];
}

export function curveChart(title: string, [across, up]: [string, string], all: Series[]): Markup {
  const series = all.map((one, index) => ({ ...one, colour: colours[index % colours.length]! }));
  const grid = ticks.map(
    (tick) => html`
      <line x1="${left(tick)}" x2="${left(tick)}" y1="${top(0)}" y2="${top(1)}" />
      <line x1="${left(0)}" x2="${left(1)}" y1="${top(tick)}" y2="${top(tick)}" />
      <text x="${left(tick)}" y="${top(0) + 17}" text-anchor="middle">${tick * 100}%</text>
      <text x="${left(0) - 6}" y="${top(tick) + 4}" text-anchor="end">${tick * 100}%</text>
    `,
  );
  const lines = series.map(({ points, colour }) => {
    const path = points.map(([x, y]) => `${left(x)},${top(y)}`).join(' ');
    return html`<polyline points="${path}" fill="none" stroke="${colour}" stroke-width="2" />`;
  });
  return html`<figure>
    <figcaption>${title}</figcaption>
    <svg viewBox="0 0 400 332" role="img" aria-label="${title}: ${up} against ${across}">
      ${grid} ${lines}
      <text x="${left(0.5)}" y="326" text-anchor="middle">${across}</text>
      <text transform="translate(11 ${top(0.5)}) rotate(-90)" text-anchor="middle">${up}</text>
    </svg>
    ${legend(series)}
  </figure>`;
}
