// Runs after an install. On a Node too old for SQLite, it adds a private newer one for the command.
// As a dependency, that Node would be downloaded by everyone, and replace theirs in npm scripts.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';

if (Number.parseInt(process.versions.node, 10) < 22) {
  const { node } = JSON.parse(readFileSync('package.json', 'utf8')).devDependencies;
  mkdirSync('dist/runtime', { recursive: true });
  const manifest = { dependencies: { node }, allowScripts: { node: true } };
  writeFileSync('dist/runtime/package.json', JSON.stringify(manifest));
  // If this fails, the command itself says which Node it needs.
  spawnSync('npm install --global=false --location=project --prefix . --no-audit --no-fund', {
    cwd: 'dist/runtime',
    shell: true,
    stdio: 'inherit',
  });
}
