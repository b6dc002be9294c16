import {
  disguiseTitles,
  type Evaluation,
  type Example,
  type Figures,
  type Interval,
  type Measure,
} from '../../contracts/evaluation.ts';
import { verdicts, type VerdictCounts } from '../../contracts/judgement.ts';
import { defangText } from '../defang.ts';
import { html, type Content, type Markup } from '../html/markup.ts';
import { capitalised, table, verdictBadge, type Column } from '../html/page.ts';
import { grouped, percent, percentRange } from '../numbers.ts';
import { curveChart } from './curve-chart.ts';

export function estimate(value: number | null, interval: Interval | null): Markup {
  return html`${percent(value)}${interval && html`<small>${percentRange(interval)}</small>`}`;
}

export function measureColumn(title: string, measure: Measure): Column<Figures> {
  return { title, numeric: true, cell: (row) => estimate(row[measure], row.intervals[measure]) };
}

function matrix(caption: string, titles: string[], rows: [string, number[]][]): Markup {
  const shaded = (count: number, counts: number[]): Markup => {
    const share = count / (counts.reduce((sum, each) => sum + each) || 1);
    return html`<div class="heat" style="--share:${share.toFixed(3)}">${grouped(count)}</div>`;
  };
  return html`<figure>
    <figcaption>${caption}</figcaption>
    ${table(rows, [
      { title: 'Labelled', cell: ([label]) => capitalised(label) },
      ...titles.map((title, index): Column<[string, number[]]> => ({
        title,
        numeric: true,
        cell: ([, counts]) => shaded(counts[index]!, counts),
      })),
    ])}
  </figure>`;
}

function matrices({ confusion, verdictsByLabel }: Evaluation): Markup {
  const inOrder = (counts: VerdictCounts): number[] => verdicts.map((verdict) => counts[verdict]);
  return html`<div class="matrices">
    ${matrix(
      'Confusion matrix',
      ['Warning', 'None'],
      [
        ['phishing', [confusion.caught, confusion.missed]],
        ['legitimate', [confusion.falseAlarms, confusion.passed]],
      ],
    )}
    ${matrix(
      'Every label against every verdict',
      verdicts.map(capitalised),
      Object.entries(verdictsByLabel).map(([label, counts]) => [label, inOrder(counts)]),
    )}
  </div>`;
}

function threeClasses({ classes, threeClassAccuracy }: Evaluation): Content {
  if (!classes.spam) return null;
  const rows = Object.entries(classes).map(([name, figures]) => ({ name, ...figures }));
  return html`<h3>Three classes: accuracy ${percent(threeClassAccuracy)}</h3>
    <div class="pair">
      <div>
        ${table(rows, [
          { title: 'Class', cell: ({ name }) => capitalised(name) },
          measureColumn('Precision', 'precision'),
          measureColumn('Recall', 'recall'),
          measureColumn('ROC AUC', 'rocAuc'),
        ])}
      </div>
      ${curveChart(
        'ROC curve of each class',
        ['False alarms', 'Recall'],
        rows.map(({ name, roc }) => ({ name, points: roc })),
      )}
    </div>`;
}

function disguises(evaluation: Evaluation): Content {
  if (evaluation.disguises.length === 0) return null;
  const rows = [
    { ...evaluation, title: 'None', recallLost: null },
    ...evaluation.disguises.map((row) => ({ ...row, title: disguiseTitles[row.disguise] })),
  ];
  return html`<h3>Under disguise</h3>
    <p class="quiet">
      Each phishing message is rewritten and judged again. A loss below zero means that the disguise
      gave more of them away.
    </p>
    ${table(rows, [
      { title: 'Disguise', cell: ({ title }) => title },
      { title: 'Recall lost', numeric: true, cell: ({ recallLost }) => percent(recallLost) },
      measureColumn('Recall', 'recall'),
      measureColumn('Accuracy', 'accuracy'),
      measureColumn('F1', 'f1'),
      measureColumn('ROC AUC', 'rocAuc'),
    ])}`;
}

function sources(rows: Evaluation['sources']): Markup {
  return html`<h3>By source</h3>
    ${table(rows, [
      { title: 'Source', cell: ({ source }) => html`<bdi>${source}</bdi>` },
      { title: 'Messages', numeric: true, cell: ({ messages }) => grouped(messages) },
      { title: 'Missed', numeric: true, cell: ({ confusion }) => grouped(confusion.missed) },
      {
        title: 'False alarms',
        numeric: true,
        cell: ({ confusion }) => grouped(confusion.falseAlarms),
      },
      measureColumn('Recall', 'recall'),
      measureColumn('Specificity', 'specificity'),
      measureColumn('Accuracy', 'accuracy'),
    ])}`;
}

function errors(title: string, rows: Example[]): Content {
  if (rows.length === 0) return null;
  return html`<h3>${title}</h3>
    <div class="errors">
      ${table(rows, [
        {
          title: 'Message',
          cell: ({ subject, from, path, index }) =>
            html`<bdi>${defangText(subject) || '(no subject)'}</bdi
              ><small><bdi>${defangText(from)}</bdi></small>
              <small><bdi>${path}</bdi> #${index}</small>`,
        },
        {
          title: 'Strongest reasons',
          cell: ({ reasons }) =>
            html`<ul>
              ${reasons.map((reason) => html`<li><bdi>${defangText(reason)}</bdi></li>`)}
            </ul>`,
        },
        { title: 'Verdict', cell: ({ verdict }) => verdictBadge(verdict) },
        { title: 'Risk', numeric: true, cell: ({ scores }) => percent(scores.phishing) },
      ])}
    </div>`;
}

export function modelSection(evaluation: Evaluation): Content {
  return [
    html`<h2>Model: <bdi>${evaluation.model}</bdi></h2>`,
    matrices(evaluation),
    disguises(evaluation),
    threeClasses(evaluation),
    sources(evaluation.sources),
    errors('Worst false alarms', evaluation.worstFalseAlarms),
    errors('Worst misses', evaluation.worstMisses),
  ];
}
