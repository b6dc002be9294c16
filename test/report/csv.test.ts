import { parse } from 'csv-parse/sync';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { csvLines } from '../../electron/report/csv.ts';
import { printableJson } from '../../electron/report/plain-text.ts';

const hostile = fc.string({
  unit: fc.constantFrom(...'=+-@＝;,"\' \t\r\n\x1b\x9b\u202ea1('.split('')),
  maxLength: 12,
});

it('keeps ordinary cells as they are', () => {
  const row = ['Zoë <z@a.example>', 'One, "two" - three', '日本語'];
  expect(parse(csvLines([[...row, 0.5, null]]))).toEqual([[...row, '0.5', '']]);
});

it('marks a formula as text', () => {
  expect(csvLines([['=1+1', ' @SUM(A1)', 'a;=2']])).toBe("'=1+1,' @SUM(A1),a;'=2\n");
});

it('starts no cell with a formula sign, whichever separator the spreadsheet expects', async () => {
  const property = fc.property(fc.array(hostile, { minLength: 2, maxLength: 4 }), (cells) => {
    const line = csvLines([cells]);
    expect(line.slice(0, -1)).not.toMatch(/[\0-\x1f\x7f-\x9f\u202e]/);
    const [byComma] = parse(line);
    expect(byComma).toHaveLength(cells.length);
    for (const cell of [...byComma!, ...line.split(';')]) {
      expect(cell).not.toMatch(/^[\s"]*[=+\-@＝]/);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 2000 });
});

it('prints JSON with no raw control character and the same value', async () => {
  const property = fc.property(hostile, (text) => {
    expect(printableJson(text)).not.toMatch(/[\0-\x1f\x7f-\x9f\u202e]/);
    expect(JSON.parse(printableJson(text))).toBe(text);
  });
  await fc.assert(property, { seed: 1 });
});
