// Usage: node scripts/package/enclose.ts [--remove]
// Puts ONNX Runtime inside the npm package. As a dependency, its install script would download CUDA
// libraries on every Linux machine, and fail the whole install where it cannot.
import { globSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dist } from '../build/bundle.ts';
import { copyLibraries, onnxRuntime } from './libraries.ts';
import { thirdPartyLicences } from './licences.ts';
import { commandLineEntries, modulesOf } from './modules.ts';

const modules = join(dist, 'node_modules');
rmSync(modules, { recursive: true, force: true });
if (!process.argv.includes('--remove')) {
  const current = modulesOf(commandLineEntries);
  for (const chunk of globSync('cli-*.chunk.js', { cwd: dist })) {
    if (!current.has(chunk)) rmSync(join(dist, chunk));
  }
  copyLibraries(onnxRuntime, modules);
  writeFileSync(join(dist, 'THIRD-PARTY-LICENCES.txt'), thirdPartyLicences());
}
