// How the command line prints mail. It reaches the report stage only through the engine.
export { counted, grouped } from '../report/numbers.ts';
export { printableJson, showControls } from '../report/plain-text.ts';
export { scanCsv, scanCsvHeader, scanJsonl, scanRows, type ScanRow } from '../report/scan-row.ts';
