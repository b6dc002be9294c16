import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import type { Command } from 'commander';
import { UserError } from '../contracts/errors.ts';
import type { Verdict } from '../contracts/judgement.ts';
import { scanRows } from '../engine/formats.ts';
import { failOnOption, failsOn, formatOption, modelOption, type RowFormat } from './options.ts';
import { exitCodes, print } from './output.ts';
import { rowPrinters } from './rows.ts';
import { explanation } from './table.ts';

interface CheckOptions {
  sms?: boolean;
  format: RowFormat;
  model?: string;
  failOn?: Verdict;
}

/** On Windows, Electron puts an empty stream in the place of `process.stdin`. */
function standardInput(): NodeJS.ReadableStream {
  const replaced = process.platform === 'win32' && 'electron' in process.versions;
  return replaced ? createReadStream('', { fd: 0 }) : process.stdin;
}

async function check({ sms = false, format, model, failOn }: CheckOptions): Promise<void> {
  if (process.stdin.isTTY) console.error('Paste the message, then press Ctrl+D on a new line.');
  const { checkAlone } = await import('../engine/messages/check-alone.ts');
  const record = await checkAlone(buffer(standardInput()), { sms, model });
  const rows = scanRows(record);
  if (format === 'table') await print(explanation(record));
  else await print(rowPrinters[format].header + rowPrinters[format].lines(rows));
  if (record.row.verdict === 'unreadable') throw new UserError(record.gaps.join(' '));
  if (failsOn(failOn, record.row.verdict)) process.exitCode = exitCodes.matched;
}

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description('judge one message, text or link from standard input')
    .option('--sms', 'it is a text message')
    .addOption(formatOption())
    .addOption(modelOption())
    .addOption(failOnOption())
    .action(check);
}
