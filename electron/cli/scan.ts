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
  account?: string[];
  pin?: string;
}

export function addScanCommand(program: Command): void {
  program
    .command('scan')
    .description('scan mail files, folders and servers for phishing')
    .argument(
      '[source...]',
      'a file, a folder, or imaps://user@host[:port][/folder] with the password in LURELIGHT_PASSWORD',
    )
    .option(
      '--account <name>',
      'scan an account saved in the window, by default into the window’s database',
      (name, names?: string[]) => [...(names ?? []), name],
    )
    .option('--pin <fingerprint>', 'accept only the server certificate with this SHA-256')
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
      'leave out mail dated (on a server, received) before this day, given as YYYY-MM-DD or days ago as 7d',
      parseDate,
    )
    .action(async (sources: string[], options: ScanOptions) => {
      await (await import('./run-scan.ts')).runScan(sources, options);
    });
}
