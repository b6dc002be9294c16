// Plain JavaScript: this runs on Node 20, and is what installs the Node 24 that runs everything else.
// npm scripts run it in brackets, so that the shell does not go on using the `node` that it found before.
import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs';

const read = (path) => JSON.parse(readFileSync(path, 'utf8'));
const { dependencies, devDependencies } = read('package.json');
const installed = Object.entries({ ...dependencies, ...devDependencies }).every(
  ([name, version]) =>
    existsSync(`node_modules/${name}/package.json`) &&
    read(`node_modules/${name}/package.json`).version === version,
);

// npm links commands last. Without them an install was cut short, and npm would not finish it.
const commands = 'node_modules/.bin';
const linked = existsSync(commands);

if (!installed || !linked) {
  // Output goes to standard error, so that a scan's rows stay alone on standard output.
  const { status } = spawnSync(
    `npm ${linked ? 'install --no-save' : 'ci'} --no-audit --no-fund --global=false --include=dev --prefix .`,
    {
      shell: true,
      stdio: ['ignore', 2, 2],
      env: { ...process.env, ONNXRUNTIME_NODE_INSTALL: 'skip' },
    },
  );
  if (status !== 0) process.exit(status ?? 1);
  // npm does not make a replaced command executable if its link was there already.
  for (const name of readdirSync(commands)) {
    if (existsSync(`${commands}/${name}`)) chmodSync(`${commands}/${name}`, 0o755);
  }
}
