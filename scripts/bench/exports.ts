// Usage: node scripts/bench/exports.ts DATABASE...
// Times the built command's exports, each as a whole process on a fresh copy of the database.
import { copyFileSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { exportFormats, type ExportFormat } from '../../electron/contracts/export-formats.ts';
import { printHeader, printRow, timeCommand } from './command.ts';

function bytesAt(path: string): number {
  if (statSync(path).isFile()) return statSync(path).size;
  return readdirSync(path).reduce((sum, name) => sum + bytesAt(join(path, name)), 0);
}

async function measure(database: string, format: ExportFormat): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'lurelight-bench-'));
  try {
    const [copy, out] = [join(folder, 'copy.db'), join(folder, 'out')];
    copyFileSync(database, copy);
    const { seconds, processorSeconds, peakMegabytes } = await timeCommand([
      'report',
      '--db',
      copy,
      '--out',
      out,
      '--format',
      format,
    ]);
    return `${seconds.toFixed(1)} s (CPU ${processorSeconds!.toFixed(1)} s), ${peakMegabytes.toFixed(0)} MB (writes ${(bytesAt(out) / 1e6).toFixed(2)} MB)`;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const databases = process.argv.slice(2);
if (databases.length === 0) throw new Error('Usage: node scripts/bench/exports.ts DATABASE...');
printHeader('Format', ...databases.map((database) => basename(database)));
for (const format of exportFormats) {
  const cells: string[] = [];
  for (const database of databases) cells.push(await measure(database, format));
  printRow(format, ...cells);
}
