import { Option, type Command } from 'commander';
import { printableJson } from '../engine/formats.ts';
import { parseWorkers } from './options.ts';
import { print } from './output.ts';

interface EvaluateOptions {
  model?: string[];
  format: 'table' | 'json';
  out?: string;
  disguises: boolean;
  workers?: number;
}

async function run(folder: string, options: EvaluateOptions): Promise<void> {
  const { model: models = ['auto'], format, ...rest } = options;
  const { evaluate, evaluationText } = await import('../engine/evaluate/index.ts');
  const evaluations = await evaluate(folder, { models, ...rest });
  await print(format === 'json' ? `${printableJson(evaluations)}\n` : evaluationText(evaluations));
}

export function addEvaluateCommand(program: Command): void {
  program
    .command('evaluate')
    .description('measure models on labelled mail')
    .argument('<folder>', 'mail labelled by sub-folder or by name, as in x.phishing.mbox')
    .option(
      '--model <name>',
      'a model or the folder of a pack; repeat it to compare several (default: auto)',
      (name: string, earlier?: string[]) => [...(earlier ?? []), name],
    )
    .addOption(
      new Option('--format <format>', 'how to print the figures')
        .choices(['table', 'json'])
        .default('table'),
    )
    .option('--out <file.html>', 'also write a page with curves and the worst errors')
    .option('--no-disguises', 'skip the five disguised copies of each phishing message')
    .option('--workers <n>', 'how many threads analyse mail', parseWorkers)
    .action(run);
}
