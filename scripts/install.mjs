// Plain JavaScript: this runs on Node 20, and is what installs the Node 24 that runs everything else.
// npm scripts run it in brackets, so that the shell does not go on using the `node` that it found before.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const read = (path) => JSON.parse(readFileSync(path, 'utf8'));
const { dependencies, devDependencies } = read('package.json');
const installed = Object.entries({ ...dependencies, ...devDependencies }).every(
  ([name, version]) =>
    existsSync(`node_modules/${name}/package.json`) &&
    read(`node_modules/${name}/package.json`).version === version,
);

if (!installed) {
  // Output goes to standard error, so that a scan's rows stay alone on standard output.
  const { status } = spawnSync(
    'npm install --no-save --no-audit --no-fund --global=false --include=dev --prefix .',
    {
      shell: true,
      stdio: ['ignore', 2, 2],
      env: { ...process.env, ONNXRUNTIME_NODE_INSTALL: 'skip' },
    },
  );
  process.exit(status ?? 1);
}
