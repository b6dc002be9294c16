import { printableJson } from '../../report/plain-text.ts';
import {
  scanCsv,
  scanCsvHeader,
  scanJsonl,
  scanRows,
  type ScanRow,
} from '../../report/scan-row.ts';
import type { ExportJob } from './job.ts';

const batchSize = 250;

async function* batches(job: ExportJob): AsyncGenerator<ScanRow[]> {
  let batch: ScanRow[] = [];
  for await (const record of job.records()) {
    for (const row of scanRows(record)) {
      if (batch.push(row) < batchSize) continue;
      yield batch;
      batch = [];
    }
  }
  if (batch.length > 0) yield batch;
}

export async function* csvFile(job: ExportJob): AsyncGenerator<string> {
  // Without a byte-order mark, Excel reads the file in a legacy character set.
  yield `\ufeff${scanCsvHeader}`;
  for await (const rows of batches(job)) yield scanCsv(rows);
}

export async function* jsonlFile(job: ExportJob): AsyncGenerator<string> {
  for await (const rows of batches(job)) yield scanJsonl(rows);
}

export async function* jsonFile(job: ExportJob): AsyncGenerator<string> {
  let separator = '\n';
  yield '[';
  for await (const rows of batches(job)) {
    yield separator + rows.map(printableJson).join(',\n');
    separator = ',\n';
  }
  yield '\n]\n';
}
