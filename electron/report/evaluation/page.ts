import {
  measureTitles,
  type Evaluation,
  type HeadlineFigure,
  type Measure,
} from '../../contracts/evaluation.ts';
import { html, type Content } from '../html/markup.ts';
import { page, table, type Column } from '../html/page.ts';
import { counted, grouped, targetText } from '../numbers.ts';
import { curveChart } from './curve-chart.ts';
import { estimate, measureColumn, modelSection } from './model-section.ts';

const style = html`<style>
  .matrices {
    display: grid;
    grid-template-columns: 1fr 2fr;
    gap: 2.5rem;
  }
  .against-target {
    display: grid;
    grid-template-columns: 1fr 5.2em;
  }
  .errors td:nth-child(-n + 2) {
    width: 41%;
  }
  .errors ul {
    margin: 0;
    padding-left: 1rem;
    font-size: 0.88em;
  }
  .heat {
    margin: -0.25rem -0.45rem;
    padding: 0.25rem 0.45rem;
    border-radius: 4px;
    background: rgb(11 103 114 / calc(var(--share) * 0.4));
  }
</style>`;

function headlineCell(figure: HeadlineFigure | undefined): Content {
  if (!figure) return null;
  const [tone, words] = figure.target?.met ? ['met', 'met'] : ['missed', 'not met'];
  return html`<div class="against-target">
    <div>${estimate(figure.value, figure.interval)}</div>
    <div>${figure.target && html`<span class="badge ${tone}">${words}</span>`}</div>
  </div>`;
}

function headline(evaluations: Evaluation[]): Content {
  const rows = evaluations[0]?.headline ?? [];
  if (rows.length === 0) return null;
  return html`<h2>Headline sets</h2>
    ${table(rows, [
      { title: 'Measure', cell: ({ title }) => title },
      { title: 'Messages', numeric: true, cell: ({ total }) => grouped(total) },
      { title: 'Target', numeric: true, cell: targetText },
      ...evaluations.map(({ model, headline: own }): Column<HeadlineFigure> => ({
        title: model,
        numeric: true,
        cell: ({ id }) => headlineCell(own.find((figure) => figure.id === id)),
      })),
    ])}`;
}

function curves(evaluations: Evaluation[]): Content {
  if (!evaluations.some(({ rocAuc }) => rocAuc !== null)) return null;
  return html`<div class="pair">
    ${curveChart(
      'ROC curve',
      ['False alarms', 'Recall'],
      evaluations.map((one) => ({ name: one.model, points: one.curves.roc })),
    )}
    ${curveChart(
      'Precision and recall',
      ['Recall', 'Precision'],
      evaluations.map((one) => ({ name: one.model, points: one.curves.precisionRecall })),
    )}
  </div>`;
}

export function evaluationPage(folder: string, evaluations: Evaluation[]): string {
  const messages = counted(evaluations[0]?.messages ?? 0, 'labelled message');
  const body = html`<h2>Phishing against legitimate mail</h2>
    <p class="quiet">
      A phishing or suspicious verdict is a warning. Fraud counts as phishing; spam and prize scams
      are left out. Under each figure is its 95% confidence interval.
    </p>
    ${table(evaluations, [
      { title: 'Model', cell: ({ model }) => html`<bdi>${model}</bdi>` },
      ...Object.entries(measureTitles).map(([measure, title]) =>
        measureColumn(title, measure as Measure),
      ),
    ])}
    ${curves(evaluations)} ${headline(evaluations)} ${evaluations.map(modelSection)}`;
  return page('Evaluation', html`${messages} in “<bdi>${folder}</bdi>”`, body, style);
}
