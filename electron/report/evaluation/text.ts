import {
  disguiseTitles,
  measureTitles,
  type Evaluation,
  type Figures,
  type HeadlineFigure,
  type Measure,
} from '../../contracts/evaluation.ts';
import { counted, grouped, percent, percentRange, targetText } from '../numbers.ts';
import { showControls } from '../plain-text.ts';

const measures = Object.keys(measureTitles) as Measure[];

/** The first column is aligned left and the rest right. */
function aligned(rows: string[][]): string {
  const width = (column: number): number =>
    rows.reduce((widest, row) => Math.max(widest, row[column]!.length), 0);
  const widths = rows[0]!.map((_, column) => width(column));
  const pad = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(widths[0]!) : cell.padStart(widths[column]!);
  return rows.map((row) => `${row.map(pad).join('  ').trimEnd()}\n`).join('');
}

function figuresTable(title: string, rows: [name: string, figures: Figures][]): string {
  return aligned([
    [title, 'Missed', 'False alarms', ...Object.values(measureTitles)],
    ...rows.map(([name, figures]) => [
      name,
      grouped(figures.confusion.missed),
      grouped(figures.confusion.falseAlarms),
      ...measures.map((measure) => percent(figures[measure])),
    ]),
  ]);
}

export function headlineText(figures: HeadlineFigure[]): string {
  return aligned([
    ['Headline set', 'Count', 'Rate', '95% interval', 'Target', ''],
    ...figures.map((figure) => [
      figure.title,
      `${figure.count}/${figure.total}`,
      percent(figure.value),
      percentRange(figure.interval),
      targetText(figure),
      figure.target ? (figure.target.met ? 'met' : 'MISSED') : '',
    ]),
  ]);
}

function modelText(evaluation: Evaluation): string {
  const { model, messages, intervals, headline, disguises, sources } = evaluation;
  const overall = aligned([
    ['Phishing against legitimate mail', 'Value', '95% interval'],
    ...measures.map((measure) => [
      measureTitles[measure],
      percent(evaluation[measure]),
      intervals[measure] ? percentRange(intervals[measure]) : '',
    ]),
  ]);
  const disguised = disguises.map((row): [string, Figures] => [disguiseTitles[row.disguise], row]);
  return [
    `${model}, on ${counted(messages, 'message')}\n`,
    overall,
    headline.length > 0 && headlineText(headline),
    disguises.length > 0 && figuresTable('Disguise', [['None', evaluation], ...disguised]),
    figuresTable(
      'Source',
      sources.map((row) => [row.source.replace(/\s/g, ' '), row]),
    ),
  ]
    .filter(Boolean)
    .join('\n');
}

export function evaluationText(evaluations: Evaluation[]): string {
  return showControls(evaluations.map(modelText).join('\n'));
}
