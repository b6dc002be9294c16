import { Option, type Command } from 'commander';
import type { InstallProgress, ModelInfo } from '../contracts/api/models.ts';
import { errorMessage } from '../contracts/errors.ts';
import { printableJson } from '../engine/formats.ts';
import { modelOption } from './options.ts';
import { complain, exitCodes, oneLine, print } from './output.ts';
import { drawBar, showProgress } from './progress-bar.ts';

interface Options {
  format: 'table' | 'json';
}

const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(bytes < 1e7 ? 1 : 0)} MB`;

function describeState({ name, state, problem, download }: ModelInfo): string {
  if (state === 'damaged') return `damaged: ${problem}`;
  if (!download) return 'ready';
  return `"lurelight models install ${name}" fetches ${megabytes(download.bytes)} from ${download.host}`;
}

function modelTable(models: ModelInfo[]): string {
  const rows = [
    ['NAME', 'MODEL', 'SIZE', 'STATE'],
    ...models.map((model) =>
      [model.name, model.title, megabytes(model.bytes), describeState(model)].map(oneLine),
    ),
  ];
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]!.length));
  const line = ([name = '', title = '', size = '', state]: string[]): string =>
    `${name.padEnd(width(0))}  ${title.padEnd(width(1))}  ${size.padStart(width(2))}  ${state}\n`;
  return rows.map(line).join('');
}

async function list({ format, model = 'auto' }: Options & { model?: string }): Promise<void> {
  const { findProvider, listModels } = await import('../engine/models/list.ts');
  const models = await listModels();
  // The list matters most when a model cannot be loaded.
  const running = await findProvider(model, 'auto').catch((error: unknown) => {
    complain(errorMessage(error));
    process.exitCode = exitCodes.failed;
    return null;
  });
  if (format === 'json') {
    const { provider = null, fallbackReason = '' } = running ?? {};
    await print(`${printableJson({ provider, fallbackReason, models })}\n`);
    return;
  }
  await print(modelTable(models));
  if (!running) return;
  const reason = running.fallbackReason && ` (${running.fallbackReason})`;
  await print(`\n${oneLine(`Execution provider for ${model}: ${running.provider}${reason}`)}\n`);
}

/** A bar on a terminal; elsewhere, such as in a log, a line for each quarter. */
function progressPrinter(): (progress: InstallProgress) => void {
  let shown = 0;
  return ({ name, bytes, totalBytes }) => {
    const step = Math.floor((bytes / totalBytes) * (process.stderr.isTTY ? 400 : 4));
    if (step <= shown) return;
    shown = step;
    const figure = `${megabytes(bytes)} of ${megabytes(totalBytes)}`;
    if (process.stderr.isTTY) drawBar(bytes / totalBytes, [figure]);
    else console.error(`${name}: ${figure}`);
  };
}

async function install(pack: string, { from, format }: Options & { from?: string }): Promise<void> {
  const { installPack } = await import('../engine/models/install.ts');
  const name = await installPack(pack, { from, onProgress: progressPrinter() }).finally(() => {
    if (process.stderr.isTTY) showProgress(null);
  });
  console.error(`Installed ${name}. Choose it in Settings, or with --model ${name}.`);
  if (format === 'json') await print(`${printableJson({ installed: name })}\n`);
}

async function remove(name: string): Promise<void> {
  await (await import('../engine/models/install.ts')).removePack(name);
  console.error(`Removed the installed files of ${name}.`);
}

function jsonOption(): Option {
  return new Option('--format <format>', 'how to print the result')
    .choices(['table', 'json'])
    .default('table');
}

export function addModelsCommand(program: Command): void {
  const models = program.command('models').description('list, install and remove models');
  models
    .command('list', { isDefault: true })
    .description('show the models, and the execution provider in use')
    .addOption(jsonOption())
    .addOption(modelOption())
    .action(list);
  models
    .command('install')
    .description("fetch a model's large files, going on from an earlier try")
    .argument('<name>', 'a model, or the folder of a pack')
    .option('--from <folder>', 'take the large files from here, and use no network')
    .addOption(jsonOption())
    .action(install);
  models
    .command('remove')
    .description('delete what installing a model added')
    .argument('<name>', 'a model')
    .action(remove);
}
