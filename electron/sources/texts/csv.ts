import { CsvError, parse, type Options } from 'csv-parse';
import { parse as parseAll } from 'csv-parse/sync';
import { UserError } from '../../contracts/errors.ts';
import { limits } from '../../contracts/limits.ts';
import { transform } from '../encodings.ts';
import type { Item } from '../format.ts';
import { headText, type Input } from '../input.ts';
import { rawPart } from '../mime-writer.ts';
import { findLayout, type Column, type TableLayout } from './columns.ts';
import { findDateOrder, readDate, type DateOrder } from './dates.ts';
import { boxOfType, writeTextMessage } from './text-message.ts';

const unclearDate =
  'Its date was left out, as it is unreadable or could be day-first or month-first: write it like 2025-01-31.';

/** Delimiters in text that nobody quoted make a row too long; the surplus belongs to the text. */
function fit(row: string[], width: number, { columns, delimiter }: TableLayout): string[] {
  const surplus = row.findLastIndex((cell) => cell !== '') + 1 - width;
  if (surplus <= 0) return row;
  const body = row.slice(columns.body, columns.body + surplus + 1);
  return row.toSpliced(columns.body, body.length, body.join(delimiter));
}

function toItem(row: string[], { columns }: TableLayout, order: DateOrder, pointer: string): Item {
  const cell = (column: Column): string =>
    Buffer.from(row[columns[column]] ?? '', 'latin1')
      .toString()
      .trim();
  const direction = cell('direction');
  const box = /^(?:sent|out(?:going|bound|box)?)$/i.test(direction) ? 'sent' : boxOfType(direction);
  const written = `${cell('date')} ${/^\d+$/.test(cell('date')) ? '' : cell('time')}`.trim();
  const time = readDate(written, order);
  // The text stays as the bytes it came in: the parser reads those of any mail without a charset.
  const text = Buffer.from(
    (row[columns.body] ?? '').replace(/\r\n?/g, '\n').replace(/^[ \t]+/, ''),
    'latin1',
  );
  const message = writeTextMessage({
    from: cell('from') || (box === 'inbox' ? cell('party') : ''),
    to: cell('to') || (box === 'inbox' ? '' : cell('party')),
    time,
    box,
    body: rawPart('text/plain', text),
  });
  return { pointer, ...message, gaps: cell('date') && Number.isNaN(time) ? [unclearDate] : [] };
}

export async function* readItems(input: Input): AsyncGenerator<Item> {
  const opening = headText(input);
  const layout = findLayout(opening, input.name)!;
  const start = input.head.length - opening.length + layout.start;
  const options: Options = {
    delimiter: layout.delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    encoding: 'latin1',
    relax_quotes: true,
    relax_column_count: true,
    max_record_size: limits.bodyCharacters,
  };
  const sample = parseAll(input.head.subarray(start), {
    ...options,
    skip_records_with_error: true,
  });
  const order = findDateOrder(sample.map((row) => row[layout.columns.date] ?? ''));

  let header: string[] | undefined;
  let position = 0;
  try {
    for await (const row of transform<string[]>(input.chunks(start), parse(options))) {
      header ??= row;
      if (row.every((cell, at) => cell === header![at]) || row.every((cell) => !cell.trim()))
        continue;
      yield toItem(fit(row, header.length, layout), layout, order, String(position++));
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new UserError(`A quotation mark in the row after message ${position} is never closed.`);
  }
}
