// Usage: node scripts/build.ts [--if-stale] [--no-window]
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { bundleEngine, bundleWindowProcess, dist, root } from './build/bundle.ts';
import { stampOf } from './build/stamp.ts';
import { withLock } from './build/lock.ts';

interface Part {
  name: string;
  inputs: string[];
  build(): Promise<unknown>;
}

const common = ['package.json', 'scripts/build.ts', 'scripts/build', 'electron/contracts'];

const commandLine: Part[] = [{ name: 'engine', inputs: ['electron'], build: bundleEngine }];

const window: Part[] = [
  { name: 'main', inputs: ['electron'], build: bundleWindowProcess },
  {
    name: 'renderer',
    inputs: ['renderer'],
    async build() {
      const vite = await import('vite');
      return vite.build({ configFile: join(root, 'renderer/vite.config.ts') });
    },
  },
];

const { values: flags } = parseArgs({
  options: { 'if-stale': { type: 'boolean' }, 'no-window': { type: 'boolean' } },
});

for (const part of flags['no-window'] ? commandLine : [...commandLine, ...window]) {
  await withLock(join(dist, `.${part.name}.lock`), async () => {
    const record = join(dist, `.${part.name}.stamp`);
    const stamp = stampOf([...common, ...part.inputs].map((input) => join(root, input)));
    if (flags['if-stale'] && existsSync(record) && readFileSync(record, 'utf8') === stamp) return;
    await part.build();
    writeFileSync(record, stamp);
  });
}
