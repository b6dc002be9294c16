import { isTable } from '../names.ts';

/** Names without spaces, marks or units, the most telling first. */
const columnNames = {
  body: /^(?:(?:sms|message|msg|text)?(?:body|text|content)s?|(?:sms|text)?message|messages|sms|msg|nachricht|mensaje|mensagem|texto|texte|v2)$/,
  from: /^(?:from|sender|originator|absender|remitente)(?:id|number|address|phone)?$/,
  to: /^(?:to|recipient|receiver)s?(?:number|address|phone)?$/,
  party:
    /^(?:address|(?:phone|mobile|contact|telephone)(?:number|no)?|number|nummer|handle|name|contactname)$/,
  date: /^(?:(?:message|sent|received|readable)?date(?:andtime|time|sent|received)?|timestamp|(?:created|sent|received)at|received|datum|fecha)$/,
  time: /^(?:time|zeit|uhrzeit|hora|heure)$/,
  direction: /^(?:(?:message)?type|direction|box|folder|isfromme)$/,
};

export type Column = keyof typeof columnNames;

export interface TableLayout {
  delimiter: string;
  /** Where the row of column names starts. */
  start: number;
  /** -1 for a column that the table lacks. */
  columns: Record<Column, number>;
}

const delimiters = [',', ';', '\t', '|'];
const longestTitle = 20;

function findColumns(cells: string[]): TableLayout['columns'] {
  const names = cells.map((cell) =>
    cell.toLowerCase().replace(/\([^()]*\)|\[[^[\]]*]|[^a-z\d]/g, ''),
  );
  const found = Object.entries(columnNames).map(([column, pattern]) => [
    column,
    names.findIndex((name) => pattern.test(name)),
  ]);
  return Object.fromEntries(found) as TableLayout['columns'];
}

/**
 * Finds the row that names the columns, below any title. Under another name than .csv or .tsv, a
 * table must start with that row and name two columns that are known, or prose would pass for one.
 */
export function findLayout(text: string, name: string): TableLayout | undefined {
  let best: { layout: TableLayout; score: number } | undefined;
  const lines = text.matchAll(/[^\r\n]+/g).take(isTable(name) ? longestTitle : 1);
  for (const { 0: line, index: start } of lines) {
    for (const delimiter of delimiters) {
      const cells = line.split(delimiter);
      if (cells.length === 1 && !isTable(name)) continue;
      const columns = findColumns(cells);
      const known = Object.values(columns).filter((index) => index >= 0).length;
      if (columns.body < 0 || (known < 2 && !isTable(name))) continue;
      // A title of one word, such as "Messages", gives way to a row of several columns.
      const score = known + (cells.filter((cell) => cell.trim()).length > 1 ? 0.5 : 0);
      if (score > (best?.score ?? 0)) best = { layout: { delimiter, start, columns }, score };
    }
    if (best && best.score > 1) break;
  }
  return best?.layout;
}
