// vitest's global set-up for test/e2e: finds Electron and a display once, or says why it cannot.
import { spawnSync } from 'node:child_process';
import type { TestProject } from 'vitest/node';
import { errorMessage, UserError } from '../../electron/contracts/errors.ts';
import { findElectron } from '../../scripts/electron-runtime.ts';
import { openDisplay, type Display } from './display.ts';
import type { Runtime } from './launch.ts';

declare module 'vitest' {
  interface ProvidedContext {
    runtime: Runtime | null;
  }
}

function checkLibraries(electron: string): void {
  const { stderr } = spawnSync(electron, ['--version'], {
    env: { ELECTRON_RUN_AS_NODE: '1' },
    encoding: 'utf8',
  });
  if (stderr?.includes('shared libraries')) {
    throw new UserError(
      'Electron lacks libraries: apt install libgtk-3-0 libnss3 libasound2 libgbm1',
    );
  }
}

export default async function setup(project: TestProject) {
  let display: Display | undefined;
  try {
    display = await openDisplay();
    const electron = await findElectron({ fallback: true });
    checkLibraries(electron);
    project.provide('runtime', { electron, env: display.env });
    return () => display.close();
  } catch (error) {
    display?.close();
    if (process.env.CI === 'true' || !(error instanceof UserError)) throw error;
    project.provide('runtime', null);
    return () => console.warn(`Skipped the window suite (test/e2e). ${errorMessage(error)}`);
  }
}
