import { existsSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { Argument, Command, InvalidArgumentError, Option } from 'commander';
import { UserError } from '../../electron/contracts/errors.ts';
import { runModule, setUpPython } from './python.ts';
import { userPath } from './recipe.ts';
import { recipes } from './recipes.ts';

interface Options {
  data: string[];
  out?: string;
  work?: string;
  preset?: string;
  seed: number;
  set?: string[];
  python?: string;
  fresh?: boolean;
}

const root = resolve(import.meta.dirname, '../..');

function parseSeed(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

function parseSetting(pair: string): [string, string] {
  const at = pair.indexOf('=');
  if (at < 1) throw new UserError(`--set takes KEY=VALUE, not "${pair}".`);
  return [pair.slice(0, at), pair.slice(at + 1)];
}

async function train(name: string, options: Options): Promise<void> {
  const { recipe } = await recipes[name]!();
  const presets = Object.keys(recipe.presets);
  const preset = options.preset ?? presets[0]!;
  if (!presets.includes(preset)) {
    throw new UserError(`${name} has no preset "${preset}". It has: ${presets.join(', ')}.`);
  }
  const missing = options.data.find((folder) => !existsSync(userPath(folder)));
  if (missing !== undefined) throw new UserError(`There is no folder at ${missing}.`);

  const work = join(options.work ? userPath(options.work) : join(root, '.cache/train'), name);
  if (options.fresh) await rm(work, { recursive: true, force: true });
  await mkdir(work, { recursive: true });
  console.error(`Training ${name} (${preset}): ${recipe.presets[preset]}`);

  let python = options.python;
  if (python && basename(python) !== python) python = userPath(python);
  await recipe.train({
    name,
    data: options.data.map(userPath),
    out: options.out ? userPath(options.out) : join(root, recipe.home ?? `models/${name}`),
    work,
    seed: options.seed,
    preset,
    settings: Object.fromEntries((options.set ?? []).map(parseSetting)),
    async python(module, ...args) {
      python ??= await setUpPython(join(root, '.cache/python'));
      await runModule(python, module, args);
    },
  });
}

try {
  await new Command('npm run train --')
    .description('Trains a model and writes its pack. Run it again to resume.')
    .addArgument(new Argument('<name>', 'the model').choices(Object.keys(recipes)))
    .requiredOption('--data <folder...>', 'labelled mail; give as many folders as you like')
    .option('--out <folder>', 'where the pack goes (default: models/NAME)')
    .option('--preset <name>', 'a shorter or longer run than the default')
    .option('--seed <number>', 'seeds every random choice', parseSeed, 1)
    .option('--set <key=value...>', "the recipe's own settings")
    .option('--work <folder>', 'holds NAME/, its examples and checkpoints (default: .cache/train)')
    .option('--fresh', 'discard the checkpoints of an earlier run')
    .addOption(
      new Option('--python <path>', 'an interpreter that has requirements.txt installed').env(
        'LURELIGHT_PYTHON',
      ),
    )
    .exitOverride(({ exitCode }) => process.exit(exitCode && 2))
    .action(train)
    .parseAsync();
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
