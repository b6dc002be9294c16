import { hash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { UserError } from '../../../electron/contracts/errors.ts';
import type { Run } from '../recipe.ts';

/**
 * Runs a Python module on some named inputs, unless it has finished them already. The folder is
 * named after the inputs, so a run resumes only from checkpoints of the same data and settings.
 */
export async function runJob<Result extends object>(
  run: Run,
  module: string,
  inputs: { job: object } & Record<string, unknown>,
): Promise<Result & { jobFolder: string }> {
  const fingerprint = hash('sha256', JSON.stringify(inputs)).slice(0, 12);
  const jobFolder = join(run.work, `${module}-${fingerprint}`);
  const resultPath = join(jobFolder, 'result.json');
  if (!existsSync(resultPath)) {
    await mkdir(jobFolder, { recursive: true });
    for (const [name, value] of Object.entries(inputs)) {
      await writeFile(join(jobFolder, `${name}.json`), JSON.stringify(value));
    }
    await run.python(`methods.${module}`, jobFolder);
  }
  return { ...(JSON.parse(await readFile(resultPath, 'utf8')) as Result), jobFolder };
}

/** The run's preset, with whatever `--set` changed. */
export function chooseSettings<Settings extends Record<string, string | number>>(
  run: Run,
  presets: Record<string, Settings>,
): Settings {
  const settings: Record<string, string | number> = { ...presets[run.preset] };
  for (const [key, text] of Object.entries(run.settings)) {
    if (!Object.hasOwn(settings, key)) {
      const known = Object.keys(settings).join(', ');
      throw new UserError(`${run.name} has no setting "${key}". It has: ${known}.`);
    }
    const numeric = typeof settings[key] === 'number';
    if (numeric && !(text.trim() && Number(text) >= 0)) {
      throw new UserError(`The setting ${key} takes a number, not "${text}".`);
    }
    settings[key] = numeric ? Number(text) : text;
  }
  return settings as Settings;
}
