import type { Command } from 'commander';
import type { Verdict } from '../contracts/judgement.ts';
import {
  failOnOption,
  formatOption,
  modelOption,
  parseDate,
  parseWorkers,
  type RowFormat,
} from './options.ts';

export interface ScanOptions {
  db?: string;
  model?: string;
  workers?: number;
  format: RowFormat;
  failOn?: Verdict;
  since?: number;
}

export function addScanCommand(program: Command): void {
  program
    .command('scan')
    .description('scan mail files and folders for phishing')
    .argument('<source...>', 'a file or a folder')
    .option(
      '--db <file>',
      'keep the results here, to resume, rescan, mark and report (default: keep nothing)',
    )
    .addOption(modelOption())
    .option(
      '--workers <n>',
      'how many threads analyse mail (default: one a core, up to 8)',
      parseWorkers,
    )
    .addOption(formatOption())
    .addOption(failOnOption())
    .option(
      '--since <date>',
      'leave out mail dated before this day, given as YYYY-MM-DD',
      parseDate,
    )
    .action(async (sources: string[], options: ScanOptions) => {
      await (await import('./run-scan.ts')).runScan(sources, options);
    });
}
