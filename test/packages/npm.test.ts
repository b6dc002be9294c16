import { existsSync, globSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, test } from 'vitest';
import {
  checkout,
  run,
  scanWith,
  scratchFolder,
  sourceCommand,
  userEnvironment,
  writeLures,
} from './support.ts';

const folder = scratchFolder();
const home = join(folder, 'home');
const mail = writeLures(join(folder, 'mail'));
const desktopOnly = '**/node_modules/{electron,electron-builder,svelte,vite,esbuild}';
let expected: Awaited<ReturnType<typeof scanWith>>;

/** npm keeps the machine's registry and proxy settings, but none that our own scripts set. */
function npm(cwd: string, ...args: string[]) {
  const ours =
    /^(npm_(?!config_(registry|cafile|cache|userconfig|.*proxy)$)|ONNXRUNTIME_|INIT_CWD$|NODE(_ENV)?$)/;
  const inherited = Object.entries(process.env).filter(([name]) => !ours.test(name));
  const env = { ...Object.fromEntries(inherited), ...userEnvironment };
  return run('npm', [...args, '--no-audit', '--no-fund', '--prefer-offline'], { cwd, env });
}

beforeAll(async () => {
  expected = await scanWith(sourceCommand, mail, home);
});

test('the tarball installs globally and scans', async () => {
  const prefix = join(folder, 'global');
  await npm(checkout, 'pack', '--pack-destination', folder);
  await npm(
    folder,
    'install',
    '--global',
    '--prefix',
    prefix,
    `./${globSync('*.tgz', { cwd: folder })[0]}`,
  );

  const installed = join(prefix, 'lib/node_modules/lurelight');
  expect(await scanWith([join(prefix, 'bin/lurelight')], mail, home)).toEqual(expected);
  expect(
    globSync([desktopOnly, 'dist/renderer', '**/*providers_cuda*'], { cwd: installed }),
  ).toEqual([]);
  expect(existsSync(join(installed, 'dist/THIRD-PARTY-LICENCES.txt'))).toBe(true);
});

test('a git URL installs into a project and scans', async () => {
  const project = join(folder, 'project');
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{}');
  await npm(project, 'install', `git+${pathToFileURL(checkout).href}`);

  // This is the last commit, which may judge differently from the working tree.
  const rows = await scanWith([join(project, 'node_modules/.bin/lurelight')], mail, home);
  expect(rows.map(({ gaps }) => gaps)).toEqual(expected.map(({ gaps }) => gaps));
  expect(rows.map(({ verdict }) => verdict)).toContain('phishing');
  expect(globSync(desktopOnly, { cwd: project })).toEqual([]);
  expect(readdirSync(join(project, 'node_modules/.bin'))).not.toContain('node');
});
