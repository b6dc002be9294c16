import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { root, unbundled } from '../build/bundle.ts';
import { copyLibraries, keyStoreBinaries, onnxRuntime } from './libraries.ts';
import { commandLineEntries, modulesOf } from './modules.ts';

const entries = [...commandLineEntries, 'packaged.js', 'main.js', 'engine-host.js', 'preload.cjs'];

/** Lays out exactly what the desktop app holds, so that nothing else of the checkout can ship. */
export function stageApp(folder: string): void {
  rmSync(folder, { recursive: true, force: true });
  const built = [...modulesOf(entries), 'renderer'].map((name) => join('dist', name));
  for (const path of [...built, 'models', 'resources']) {
    cpSync(join(root, path), join(folder, path), { recursive: true });
  }
  copyLibraries(
    [...unbundled, ...onnxRuntime, ...keyStoreBinaries()],
    join(folder, 'node_modules'),
  );
  const { name, productName, version, description, license, author, type } = manifest;
  const fields = { name, productName, version, description, license, author, type };
  const entry = { main: 'dist/packaged.js', desktopName: 'lurelight.desktop' };
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ ...fields, ...entry }, null, 2));
}
