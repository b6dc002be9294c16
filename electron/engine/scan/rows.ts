import { scanRows, type ScanRow } from '../../report/scan-row.ts';
import { readPlacedRecords } from '../../store/records.ts';
import type { Core } from '../core.ts';
import type { Feed } from './feed.ts';

/** One row for every message found in the source, in the order of its files, a batch at a time. */
export function* readScanRows(core: Core, sourceId: number, feed?: Feed): Generator<ScanRow[]> {
  for (const records of readPlacedRecords(core.db, sourceId)) {
    yield records
      .filter(({ locations }) => feed?.covers?.(locations[0]!) ?? true)
      .flatMap(scanRows);
  }
}
