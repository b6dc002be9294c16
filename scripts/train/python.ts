import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { errorMessage, UserError } from '../../electron/contracts/errors.ts';

const windows = process.platform === 'win32';
const requirements = join(import.meta.dirname, 'requirements.txt');

async function execute(program: string, args: string[]): Promise<void> {
  const child = spawn(program, args, {
    cwd: import.meta.dirname,
    stdio: ['ignore', 2, 2],
    env: {
      ...process.env,
      PYTHONUNBUFFERED: '1',
      ORT_DISABLE_TELEMETRY: '1',
      HF_HUB_DISABLE_TELEMETRY: '1',
    },
  });
  const [status] = await once(child, 'exit').catch((error: unknown) => {
    throw new UserError(`Training needs Python 3.11 or later: ${errorMessage(error)}.`);
  });
  if (status !== 0) throw new UserError(`"${[program, ...args].join(' ')}" failed.`);
}

/** Creates a virtual environment, or brings it up to date, and gives its interpreter. */
export async function setUpPython(folder: string): Promise<string> {
  const python = join(folder, windows ? 'Scripts/python.exe' : 'bin/python');
  const installed = join(folder, 'requirements.txt');
  const wanted = await readFile(requirements, 'utf8');
  if (existsSync(installed) && (await readFile(installed, 'utf8')) === wanted) return python;
  await execute(windows ? 'python' : 'python3', ['-m', 'venv', folder]);
  await execute(python, ['-m', 'pip', 'install', '--requirement', requirements]);
  await writeFile(installed, wanted);
  return python;
}

export function runModule(python: string, module: string, args: string[]): Promise<void> {
  return execute(python, ['-m', module, ...args]);
}
