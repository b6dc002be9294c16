import { homedir } from 'node:os';
import { join } from 'node:path';

const built = !import.meta.url.endsWith('.ts');

/** Holds the models and resources: in the installed app, beside its archive. Every built file lies directly in dist/. */
const appFolder: string = join(import.meta.dirname, built ? '..' : '../..').replace(
  /\.asar$/,
  '.asar.unpacked',
);
export const resourcesFolder: string = join(appFolder, 'resources');
export const modelsFolder: string = join(appFolder, 'models');
export const sampleMailbox: string = join(resourcesFolder, 'sample/sample.mbox');

export const workerScript: string = join(
  import.meta.dirname,
  built ? 'worker.js' : 'workers/worker.ts',
);

/** Where the window keeps its data: Electron's `userData`, unless LURELIGHT_HOME names another. */
export function dataFolder(): string {
  const { LURELIGHT_HOME, APPDATA, XDG_CONFIG_HOME } = process.env;
  if (LURELIGHT_HOME) return LURELIGHT_HOME;
  if (process.platform === 'darwin')
    return join(homedir(), 'Library/Application Support/Lurelight');
  const configured = process.platform === 'win32' ? APPDATA : XDG_CONFIG_HOME;
  return join(configured || join(homedir(), '.config'), 'Lurelight');
}

export function defaultDatabase(): string {
  return join(dataFolder(), 'lurelight.db');
}
