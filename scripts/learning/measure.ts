/** Corrects one half of a labelled folder and scores the other: `node scripts/learning/measure.ts FOLDER`. */
import { PersonalLayer, profileOf } from '../../electron/classify/personal/index.ts';
import type { Analysis, Label } from '../../electron/contracts/analysis.ts';
import { isWarning, type Judgement, type Verdict } from '../../electron/contracts/judgement.ts';
import type { Lesson } from '../../electron/contracts/learning.ts';
import { Analyser } from '../../electron/engine/analyser.ts';
import { judge } from '../../electron/judge/index.ts';
import { readLabelled, type Labelling } from '../../electron/sources/labelled.ts';
import { table } from '../train/methods/card.ts';
import { seededRandom } from '../../electron/report/disguise/random.ts';

interface Example extends Labelling {
  analysis: Analysis;
  judgement: Judgement;
}

const splits = 50;
const corrections = 20;
const wrongCorrections = 2;

const mistakes: Record<string, (example: Example, verdict: Verdict) => boolean> = {
  'Phishing missed': ({ label, fineLabel }, verdict) =>
    label === 'phishing' && fineLabel !== 'prize' && !isWarning(verdict),
  'False alarms': ({ label }, verdict) => label === 'legitimate' && isWarning(verdict),
  'Good mail called spam': ({ label }, verdict) => label === 'legitimate' && verdict === 'spam',
  'Spam let through': ({ fineLabel }, verdict) =>
    (fineLabel === 'spam' || fineLabel === 'prize') && verdict === 'legitimate',
};

const lessonOf = ({ analysis }: Example, label: Label): Lesson => ({
  sha256: '',
  label,
  profile: profileOf(analysis),
});
const right = (example: Example): Lesson => lessonOf(example, example.label);
const wrong = (example: Example): Lesson =>
  lessonOf(example, example.label === 'legitimate' ? 'phishing' : 'legitimate');

function isMistaken(example: Example): boolean {
  return Object.values(mistakes).some((made) => made(example, example.judgement.verdict));
}

/** The half is shuffled, so its first mistakes and its last messages are random ones. */
const users: Record<string, (half: Example[]) => Lesson[]> = {
  'No corrections': () => [],
  [`${corrections} mistakes corrected`]: (half) =>
    half.filter(isMistaken).slice(0, corrections).map(right),
  [`${corrections} random messages marked`]: (half) => half.slice(0, corrections).map(right),
  [`${wrongCorrections} wrong marks`]: (half) => half.slice(-wrongCorrections).map(wrong),
  [`${corrections} corrected and ${wrongCorrections} wrong`]: (half) => [
    ...half.filter(isMistaken).slice(0, corrections).map(right),
    ...half.slice(-wrongCorrections).map(wrong),
  ],
};

async function readExamples(folder: string): Promise<Example[]> {
  const analyser = new Analyser();
  const examples: Example[] = [];
  for await (const { found, analysis, judgement } of analyser.all(readLabelled(folder))) {
    const { label, fineLabel, source } = found;
    if (analysis?.summary.channel === 'mail')
      examples.push({ label, fineLabel, source, analysis, judgement });
  }
  await analyser.close();
  return examples;
}

function countMistakes(lessons: Lesson[], scored: Example[]): number[] {
  const layer = new PersonalLayer(lessons);
  const verdicts = scored.map(({ analysis, judgement }) => {
    const personal = layer.opinion(analysis);
    return (personal ? judge(analysis, { personal }) : judgement).verdict;
  });
  return Object.values(mistakes).map(
    (made) => scored.filter((example, at) => made(example, verdicts[at]!)).length,
  );
}

function shuffled(examples: Example[], seed: number): Example[] {
  const random = seededRandom(seed);
  return examples
    .map((example) => ({ example, place: random.below(2 ** 32) }))
    .sort((a, b) => a.place - b.place)
    .map(({ example }) => example);
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const mean = (values: number[]): string => (sum(values) / values.length).toFixed(1);

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Give a labelled folder.');
const examples = await readExamples(folder);
const middle = examples.length >> 1;
const orders = Array.from({ length: splits }, (_, seed) => shuffled(examples, seed + 1));
const results = Object.values(users).map((mark) =>
  orders.map((order) => countMistakes(mark(order.slice(0, middle)), order.slice(middle))),
);
const rows = Object.keys(users).map((name, user) => {
  const counts = results[user]!;
  const changes = counts.map((split, at) => sum(split) - sum(results[0]![at]!));
  return [
    name,
    ...Object.keys(mistakes).map((_, kind) => mean(counts.map((split) => split[kind]!))),
    mean(counts.map(sum)),
    `${Math.min(...changes)} to ${Math.max(...changes)}`,
  ];
});
console.log(
  `Mistakes among ${examples.length - middle} scored messages, as the mean of ${splits} random halvings.\n`,
);
console.log(
  table(['On the other half', ...Object.keys(mistakes), 'All', 'Range of the change'], rows),
);
