import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { errorMessage, UserError } from '../contracts/errors.ts';
import { addCaseCommand } from './case.ts';
import { addCheckCommand } from './check.ts';
import { addEvaluateCommand } from './evaluate.ts';
import { addMarkCommand } from './mark.ts';
import { addModelsCommand } from './models.ts';
import { complain, exitCodes } from './output.ts';
import { addReportCommand } from './report.ts';
import { addScanCommand } from './scan.ts';
import { addTrainCommand } from './train.ts';

/** Each describes its command, and imports the engine only in its action, so that all start fast. */
const commands: ((program: Command) => void)[] = [
  addScanCommand,
  addCheckCommand,
  addMarkCommand,
  addReportCommand,
  addCaseCommand,
  addEvaluateCommand,
  addModelsCommand,
  addTrainCommand,
];

/** Returns the exit code. An action reports its own through `process.exitCode`, or throws. */
export async function run(args: string[]): Promise<number> {
  const program = new Command('lurelight')
    .description(manifest.description)
    .version(manifest.version)
    .exitOverride()
    .configureOutput({ outputError: (text) => complain(text.replace(/^error: /, '').trim()) });
  for (const add of commands) add(program);
  try {
    await program.parseAsync(args, { from: 'user' });
    return Number(process.exitCode ?? exitCodes.done);
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode && exitCodes.failed;
    complain(
      error instanceof UserError ? error.message : `unexpected failure: ${errorMessage(error)}`,
    );
    if (process.env.LURELIGHT_DEBUG) console.error(error);
    return exitCodes.failed;
  }
}
