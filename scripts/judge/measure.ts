// Measures what each layer of `auto` adds, and records the effect of each sensitivity for the
// settings screen: node scripts/judge/measure.ts CORPUS/dev
import { writeFileSync } from 'node:fs';
import type { Analysis } from '../../electron/contracts/analysis.ts';
import type { HeadlineFigure } from '../../electron/contracts/evaluation.ts';
import { sensitivities, type Sensitivity } from '../../electron/contracts/judgement.ts';
import { inDoubt, judge } from '../../electron/judge/index.ts';
import { headlineFigures } from '../../electron/report/evaluation/headline.ts';
import { readTwice } from './read-twice.ts';

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Give the labelled folder to measure on.');
const examples = await Array.fromAsync(readTwice(folder));

const fastOnly = (analysis: Analysis): Analysis => ({ ...analysis, secondReading: null });
const withCues = (analysis: Analysis, ...fields: string[]): Analysis => ({
  ...fastOnly(analysis),
  cues: analysis.cues.filter(({ field }) => fields.includes(field)),
});
const cascade = (analysis: Analysis): Analysis =>
  inDoubt(fastOnly(analysis)) ? analysis : fastOnly(analysis);

const layers: Record<string, (analysis: Analysis) => Analysis> = {
  'Fast model alone': (analysis) => ({ ...withCues(analysis), weighed: false }),
  'Fast model and wording cues': (analysis) => withCues(analysis, 'subject', 'body'),
  '+ sender cues': (analysis) => withCues(analysis, 'subject', 'body', 'sender', 'header'),
  '+ link and attachment cues': fastOnly,
  '+ transformer when in doubt': cascade,
  'Transformer on every message': (analysis) => analysis,
};

function figures(
  layer: (analysis: Analysis) => Analysis,
  sensitivity?: Sensitivity,
): Map<string, HeadlineFigure> {
  const outcomes = examples.map(({ source, fineLabel, delivered, analysis }) => ({
    source,
    label: fineLabel,
    channel: 'mail' as const,
    delivered,
    verdict: judge(layer(analysis), { sensitivity }).verdict,
    disguised: {},
  }));
  return new Map(headlineFigures(outcomes).map((figure) => [figure.id, figure]));
}

const percentages = (found: Map<string, HeadlineFigure>): Record<string, number> =>
  Object.fromEntries(found.values().map(({ id, value }) => [id, Number((value * 100).toFixed(1))]));

console.table(
  Object.fromEntries(
    Object.entries(layers).map(([name, layer]) => [name, percentages(figures(layer))]),
  ),
);
const bySensitivity = sensitivities.map((level) => [level, figures(cascade, level)] as const);
console.table(
  Object.fromEntries(bySensitivity.map(([level, found]) => [level, percentages(found)])),
);
const doubtful = examples.filter(({ analysis }) => inDoubt(fastOnly(analysis))).length;
console.log(`In doubt: ${doubtful} of ${examples.length} messages.`);

const effects = bySensitivity.map(([level, found]) => {
  const rate = (id: string): number => Number(found.get(id)!.value.toFixed(3));
  return [level, { caught: rate('phishing-warned'), falseAlarms: rate('genuine-warned') }];
});
writeFileSync(
  new URL('../../electron/judge/sensitivity-effects.json', import.meta.url),
  `${JSON.stringify(Object.fromEntries(effects), null, 2)}\n`,
);
