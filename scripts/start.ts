import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { errorMessage, UserError } from '../electron/contracts/errors.ts';
import { findElectron, sandboxArguments } from './electron-runtime.ts';

const fallbackFlag = '--fallback-electron';
const args = process.argv.slice(2);

try {
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    throw new UserError('There is no display to open a window on. Use: npm run scan -- PATH');
  }
  const electron = await findElectron({ fallback: args.includes(fallbackFlag) });
  const { status, error } = spawnSync(
    electron,
    [
      join(import.meta.dirname, '..'),
      ...sandboxArguments,
      ...args.filter((argument) => argument !== fallbackFlag),
    ],
    {
      stdio: 'inherit',
      // npm moves to the project's root, but paths were typed where the user stood.
      cwd: process.env.INIT_CWD,
      // Editors built on Electron leave this set in their terminals.
      env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
    },
  );
  if (error) throw error;
  process.exitCode = status ?? 1;
} catch (error) {
  console.error(errorMessage(error));
  process.exitCode = 2;
}
