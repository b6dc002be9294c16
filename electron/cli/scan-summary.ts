import type { ScanResult, Source } from '../contracts/api/scans.ts';
import { verdicts } from '../contracts/judgement.ts';
import { counted, oneLine } from './output.ts';

const shortfallsShown = 5;

const figure = (count: number): string => count.toLocaleString('en');

function accountOf(source: Source): string[] {
  const { name, found, scanned, partlyScanned, unreadable, shortfalls } = source;
  if (scanned === found) return [];
  const others = shortfalls.length > shortfallsShown;
  return [
    `${name}: ${figure(found)} found = ${figure(scanned)} scanned + ${figure(partlyScanned)} partly scanned + ${figure(unreadable)} unreadable`,
    ...shortfalls
      .slice(0, shortfallsShown)
      .map(({ reason, count }) => `  ${figure(count)} × ${reason}`),
    ...(others ? ['  --format jsonl gives the reasons for the rest.'] : []),
  ];
}

export function scanSummary(result: ScanResult): string {
  const { sources, analysed, seconds } = result;
  const found = sources.reduce((sum, source) => sum + source.found, 0);
  const tallies = verdicts.map((verdict) => `${figure(result.verdicts[verdict])} ${verdict}`);
  const lines = [
    ...sources.flatMap(accountOf),
    `${counted(found, 'message')} in ${seconds.toFixed(1)} s (${figure(analysed)} analysed): ${tallies.join(', ')}.`,
  ];
  return lines.map(oneLine).join('\n');
}
