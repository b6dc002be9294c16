import type { Verdict } from '../../contracts/judgement.ts';
import { html, type Content, type Markup } from './markup.ts';
import { style } from './style.ts';

/** The policy is a second guard: even markup that escaped us could run and load nothing. */
const policy = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";

export function page(title: string, subtitle: Content, body: Content, extraStyle?: Markup): string {
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="${policy}" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="format-detection" content="telephone=no, email=no, address=no" />
        <title>${title}</title>
        ${style} ${extraStyle}
      </head>
      <body>
        <header>
          <div class="product">Lurelight</div>
          <h1>${title}</h1>
          <p class="quiet">${subtitle}</p>
        </header>
        <main>${body}</main>
      </body>
    </html>`.html;
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function verdictBadge(verdict: Verdict): Markup {
  return html`<span class="badge ${verdict}">${capitalised(verdict)}</span>`;
}

export interface Column<Row> {
  title: Content;
  cell: (row: Row) => Content;
  numeric?: boolean;
}

export function table<Row>(rows: readonly Row[], columns: Column<Row>[]): Markup {
  const kind = ({ numeric }: Column<Row>): string => (numeric ? 'number' : '');
  const cells = (row: Row): Markup[] =>
    columns.map((column) => html`<td class="${kind(column)}">${column.cell(row)}</td>`);
  return html`<table>
    <thead>
      <tr>
        ${columns.map((column) => html`<th class="${kind(column)}">${column.title}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        (row) =>
          html`<tr>
            ${cells(row)}
          </tr>`,
      )}
    </tbody>
  </table>`;
}

export function legend(entries: { name: string; colour: string }[]): Markup {
  const keys = entries.map(
    ({ name, colour }) => html`<span><i style="background:${colour}"></i>${name}</span>`,
  );
  return html`<div class="legend">${keys}</div>`;
}
