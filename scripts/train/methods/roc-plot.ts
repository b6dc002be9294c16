import type { Label } from '../../../electron/contracts/analysis.ts';
import { curvesOf, figuresOf, type Trial } from '../../../electron/report/evaluation/figures.ts';
import type { Sample } from './samples.ts';

const colours = ['#0b6772', '#d9730d', '#6d4aad'];
const left = (x: number): string => (56 + x * 320).toFixed(1);
const top = (y: number): string => (336 - y * 320).toFixed(1);

export function toTrials(
  samples: Sample[],
  scores: number[],
  positive: Label = 'phishing',
): Trial[] {
  return samples.map(({ label }, index) => {
    const score = scores[index]!;
    return { positive: label === positive, flagged: score >= 0.5, score };
  });
}

/** A picture that stands alone, for a model card. */
export function rocPlot(models: Record<string, Trial[]>): string {
  const grid = [0, 0.25, 0.5, 0.75, 1].flatMap((tick) => [
    `<path d="M${left(tick)} ${top(0)}V${top(1)}M${left(0)} ${top(tick)}H${left(1)}" stroke="#dde2e8"/>`,
    `<text x="${left(tick)}" y="${top(-0.055)}" text-anchor="middle">${tick * 100}%</text>`,
    `<text x="${left(-0.02)}" y="${top(tick - 0.012)}" text-anchor="end">${tick * 100}%</text>`,
  ]);
  const curves = Object.entries(models).flatMap(([name, trials], index) => {
    const points = curvesOf(trials).roc.map(([x, y]) => `${left(x)},${top(y)}`);
    const { rocAuc, accuracy } = figuresOf(trials);
    const label = `${name}: AUC ${rocAuc?.toFixed(3)}, accuracy ${accuracy?.toFixed(3)}`;
    return [
      `<polyline points="${points.join(' ')}" fill="none" stroke="${colours[index]}" stroke-width="2"/>`,
      `<text x="${left(0.98)}" y="${top(0.16 - index * 0.06)}" text-anchor="end" fill="${colours[index]}">${label}</text>`,
    ];
  });
  return [
    '<svg xmlns="http://www.w3.org/2000/svg" width="400" height="380" font-family="sans-serif" font-size="12">',
    '<rect width="400" height="380" fill="#fff"/>',
    ...grid,
    ...curves,
    `<text x="${left(0.5)}" y="372" text-anchor="middle">False positives</text>`,
    `<text transform="translate(14 ${top(0.5)}) rotate(-90)" text-anchor="middle">True positives</text>`,
    '</svg>\n',
  ].join('\n');
}
