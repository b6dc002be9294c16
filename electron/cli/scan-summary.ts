import type { ScanResult, Source } from '../contracts/api/scans.ts';
import { verdicts } from '../contracts/judgement.ts';
import { counted, grouped, oneLine } from './output.ts';

const shortfallsShown = 5;

function accountOf(source: Source): string[] {
  const { name, found, scanned, partlyScanned, unreadable, shortfalls } = source;
  if (scanned === found) return [];
  const others = shortfalls.length > shortfallsShown;
  return [
    `${name}: ${grouped(found)} found = ${grouped(scanned)} scanned + ${grouped(partlyScanned)} partly scanned + ${grouped(unreadable)} unreadable`,
    ...shortfalls
      .slice(0, shortfallsShown)
      .map(({ reason, count }) => `  ${grouped(count)} × ${reason}`),
    ...(others ? ['  --format jsonl gives the reasons for the rest.'] : []),
  ];
}

export function scanSummary(result: ScanResult): string {
  const { sources, analysed, seconds } = result;
  const found = sources.reduce((sum, source) => sum + source.found, 0);
  const tallies = verdicts.map((verdict) => `${grouped(result.verdicts[verdict])} ${verdict}`);
  const lines = [
    ...sources.flatMap(accountOf),
    `${counted(found, 'message')} in ${seconds.toFixed(1)} s (${grouped(analysed)} analysed): ${tallies.join(', ')}.`,
  ];
  return lines.map(oneLine).join('\n');
}
