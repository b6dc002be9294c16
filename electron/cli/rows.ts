import { scanCsv, scanCsvHeader, scanJsonl, type ScanRow } from '../engine/formats.ts';

/** The formats that give one line for every message. */
export const rowPrinters: Record<
  'jsonl' | 'csv',
  { header: string; lines(rows: ScanRow[]): string }
> = {
  jsonl: { header: '', lines: scanJsonl },
  csv: { header: scanCsvHeader, lines: scanCsv },
};
