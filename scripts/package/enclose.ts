// Usage: node scripts/package/enclose.ts [--remove]
// Puts ONNX Runtime inside the npm package. As a dependency, its install script would download CUDA
// libraries on every Linux machine, and fail the whole install where it cannot.
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dist } from '../build/bundle.ts';
import { copyLibraries, onnxRuntime } from './libraries.ts';
import { thirdPartyLicences } from './licences.ts';

const modules = join(dist, 'node_modules');
rmSync(modules, { recursive: true, force: true });
if (!process.argv.includes('--remove')) {
  copyLibraries(onnxRuntime, modules);
  writeFileSync(join(dist, 'THIRD-PARTY-LICENCES.txt'), thirdPartyLicences());
}
