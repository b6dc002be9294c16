import { stringify } from 'csv-stringify/sync';
import { showControls } from './plain-text.ts';

export type Cell = string | number | null;

/**
 * A spreadsheet runs a cell that starts with one of these signs. Where the list separator is a
 * semicolon it ignores our quotes, and so also starts cells after semicolons.
 */
const formulaStart = /(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

function safeCell(cell: Cell): Cell {
  if (typeof cell !== 'string') return cell;
  return showControls(cell.replace(/[\t\r\n]+/g, ' ')).replace(formulaStart, "$1'");
}

/** One line a row, each with its line end. No cell can become a formula. */
export function csvLines(rows: readonly (readonly Cell[])[]): string {
  return stringify(rows.map((row) => row.map(safeCell)));
}
