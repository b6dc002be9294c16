import { CsvError, parse, type Info, type Options } from 'csv-parse';
import { parse as parseAll } from 'csv-parse/sync';
import { UserError } from '../../contracts/errors.ts';
import { limits } from '../../contracts/limits.ts';
import { transform } from '../encodings.ts';
import type { Content, Item, Place } from '../format.ts';
import { headText, readAtPointer, toPointer, type Input } from '../input.ts';
import { rawPart } from '../mime-writer.ts';
import { findLayout, type Column, type TableLayout } from './columns.ts';
import { findDateOrder, readDate, type DateOrder } from './dates.ts';
import { boxOfType, writeTextMessage } from './text-message.ts';

const unclearDate =
  'Its date was left out, as it is unreadable or could be day-first or month-first: write it like 2025-01-31.';

interface Table extends TableLayout {
  header: string[];
  order: DateOrder;
  options: Options;
}

/** Everything here comes from the head, so that one row can be read again without the others. */
function describeTable(input: Input): Table {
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
  return { ...layout, start, header: sample[0] ?? [], order, options };
}

/** Delimiters in text that nobody quoted make a row too long; the surplus belongs to the text. */
function fit(row: string[], { header, columns, delimiter }: Table): string[] {
  const surplus = row.findLastIndex((cell) => cell !== '') + 1 - header.length;
  if (surplus <= 0) return row;
  const body = row.slice(columns.body, columns.body + surplus + 1);
  return row.toSpliced(columns.body, body.length, body.join(delimiter));
}

/** Not the column names again, nor a row without text or time, such as a total or an empty one. */
function holdsMessage(row: string[], { header, columns }: Table): boolean {
  if (row.every((cell, at) => cell === header[at])) return false;
  return Boolean(row[columns.body]?.trim()) || /\d\d/.test(row[columns.date] ?? '');
}

function toMessage(cells: string[], table: Table): Content & Omit<Place, 'pointer'> {
  const row = fit(cells, table);
  const raw = (column: Column): string => row[table.columns[column]] ?? '';
  const cell = (column: Column): string =>
    raw(column) && Buffer.from(raw(column), 'latin1').toString().trim();
  const [date, direction, party] = [cell('date'), cell('direction'), cell('party')];
  const box = /^(?:sent|out(?:going|bound|box)?)$/i.test(direction) ? 'sent' : boxOfType(direction);
  const time = readDate(/^\d+$/.test(date) ? date : `${date} ${cell('time')}`.trim(), table.order);
  // The text stays as the bytes it came in: the parser reads those of any mail without a charset.
  const text = Buffer.from(
    raw('body')
      .replace(/\r\n?/g, '\n')
      .replace(/^[ \t]+/, ''),
    'latin1',
  );
  const message = writeTextMessage({
    from: cell('from') || (box === 'inbox' ? party : ''),
    to: cell('to') || (box === 'inbox' ? '' : party),
    time,
    box,
    body: rawPart('text/plain', text),
  });
  return { ...message, gaps: date && Number.isNaN(time) ? [unclearDate] : [] };
}

export async function* readItems(input: Input): AsyncGenerator<Item> {
  const table = describeTable(input);
  const parser = parse({ ...table.options, info: true });
  const rows = transform<{ record: string[]; info: Info }>(input.chunks(table.start), parser);
  let [passed, line] = [0, 0];
  try {
    for await (const { record, info } of rows) {
      const pointer = toPointer(table.start + passed, info.bytes - passed);
      [passed, line] = [info.bytes, line + 1];
      if (holdsMessage(record, table)) yield { pointer, ...toMessage(record, table) };
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new UserError(`A quotation mark in row ${line} below the column names is never closed.`);
  }
}

export async function readAt(input: Input, pointer: string): Promise<Uint8Array | undefined> {
  const table = describeTable(input);
  const [row] = parseAll((await readAtPointer(input, pointer)) ?? '', table.options);
  return row && toMessage(row, table).bytes;
}
