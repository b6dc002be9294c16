import { createReadStream, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import type { Command } from 'commander';
import { UserError } from '../contracts/errors.ts';
import type { Verdict } from '../contracts/judgement.ts';
import { limits } from '../contracts/limits.ts';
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

function readInput(file: string): Promise<Buffer> {
  if (file === '-') {
    if (process.stdin.isTTY) console.error('Paste the message, then press Ctrl+D on a new line.');
    return buffer(standardInput());
  }
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) throw new UserError(`${file}: There is no such file.`);
  if (stats.isDirectory() || stats.size > limits.messageBytes) {
    throw new UserError(`${file}: It is not one message. Scan it instead.`);
  }
  return readFile(file);
}

async function check(file: string, options: CheckOptions): Promise<void> {
  const { sms = false, format, model, failOn } = options;
  const { checkAlone } = await import('../engine/messages/check-alone.ts');
  const record = await checkAlone(readInput(file), { sms, model });
  const rows = scanRows(record).map((row) => ({ ...row, path: file }));
  if (format === 'table') await print(explanation(record));
  else await print(rowPrinters[format].header + rowPrinters[format].lines(rows));
  if (record.row.verdict === 'unreadable') throw new UserError(record.gaps.join(' '));
  if (failsOn(failOn, record.row.verdict)) process.exitCode = exitCodes.matched;
}

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description('judge one message, text or link')
    .argument('[file]', 'where it is saved; - is standard input', '-')
    .option('--sms', 'it is a text message')
    .addOption(formatOption())
    .addOption(modelOption())
    .addOption(failOnOption())
    .action(check);
}
