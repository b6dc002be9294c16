import type { ScanProgress } from '../contracts/api/scans.ts';
import { counted, grouped } from './output.ts';

const barWidth = 24;
const clearLine = '\r\x1b[K';

/** Redraws one line of standard error; null wipes it. */
export function showProgress(progress: ScanProgress | null): void {
  if (!progress) return void process.stderr.write(clearLine);
  const { fraction, found, warnings, perSecond } = progress;
  drawBar(fraction, [
    counted(found, 'message'),
    counted(warnings, 'warning'),
    `${grouped(Math.round(perSecond))} a second`,
  ]);
}

export function drawBar(fraction: number, figures: string[]): void {
  const bar = '█'.repeat(Math.round(fraction * barWidth)).padEnd(barWidth, '░');
  const done = `${Math.floor(fraction * 100)}%`.padStart(4);
  const line = `${bar} ${[done, ...figures].join('  ')}`;
  process.stderr.write(clearLine + line.slice(0, (process.stderr.columns || 80) - 1));
}
