import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

if (process.platform !== 'linux' || process.arch !== 'x64') {
  console.error('CUDA is for Linux on x64. Windows uses DirectML and macOS CoreML, both built in.');
  process.exit(2);
}

// ONNX Runtime's own installer, which the ordinary install skips for its size.
const entry = createRequire(import.meta.url).resolve('onnxruntime-node');
const { status, stderr } = spawnSync(
  process.execPath,
  [join(dirname(entry), '../script/install.js')],
  {
    env: { ...process.env, ONNXRUNTIME_NODE_INSTALL: 'cuda12' },
    stdio: ['ignore', 'inherit', 'pipe'],
    encoding: 'utf8',
  },
);
if (status === 0) {
  console.error('The CUDA provider is installed. "lurelight models" shows whether it is in use.');
} else {
  const cause = /^\w*Error.*/m.exec(stderr)?.[0] ?? stderr.trim();
  console.error(`The CUDA provider could not be installed from nuget.org. ${cause}`);
  process.exitCode = 2;
}
