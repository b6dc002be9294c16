import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { openDisplay } from '../support/display.ts';
import { hostileSubjects } from '../support/hostile.ts';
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
const app = join(folder, 'release/linux-unpacked');
const launcher = join(app, 'resources/bin/lurelight');
const env = { ...userEnvironment, HOME: home };

beforeAll(async () => {
  const options = ['--fallback-electron', '--out', join(folder, 'release')];
  await run(process.execPath, ['scripts/dist.ts', 'dir', ...options], { cwd: checkout });
});

test('the command line scans as the checkout does, with no display', async () => {
  const mail = writeLures(join(folder, 'lures'));
  expect(await scanWith([launcher], mail, home)).toEqual(await scanWith(sourceCommand, mail, home));
});

test('the command line reads standard input and keeps its exit codes', async () => {
  const checking = run(launcher, ['check', '--format', 'jsonl'], { env });
  checking.child.stdin!.end('Subject: Lunch\nFrom: ann@office.example\n\nSee you at noon.');
  expect(JSON.parse((await checking).stdout)).toMatchObject({ subject: 'Lunch' });
  await expect(run(launcher, ['scan', 'nowhere'], { env })).rejects.toMatchObject({ code: 2 });
});

test('the fuses stop the app from being used as Node', async () => {
  const script = join(folder, 'injected.cjs');
  writeFileSync(script, `console.log('injected')`);
  const hostile = { ...env, ELECTRON_RUN_AS_NODE: '1', NODE_OPTIONS: `--require ${script}` };
  expect((await run(launcher, ['--version'], { env: hostile })).stdout).toBe(
    `${manifest.version}\n`,
  );
});

test('it holds this platform’s binaries only, and every licence', () => {
  const cwd = join(app, 'resources');
  const binaries = globSync('**/*.{node,dll,dylib,so.*}', { cwd });
  expect(binaries.filter((path) => !/linux[-/]x64/.test(path))).toEqual([]);
  expect(binaries.join()).toMatch(/keyring/);
  expect(globSync('**/*.{ts,c,pst,map}', { cwd })).toEqual([]);
  const licences = readFileSync(join(cwd, 'THIRD-PARTY-LICENCES.txt'), 'utf8');
  const packs = globSync('models/*', { cwd: join(cwd, 'app.asar.unpacked') });
  const names = [
    ...Object.keys(manifest.dependencies),
    ...packs,
    'onnxruntime-node',
    'svelte',
    'MISP',
  ];
  expect(names.filter((name) => !licences.includes(name))).toEqual([]);
});

test('hostile mail is scanned and shown with no connection, look-up or device id', async () => {
  const display = await openDisplay();
  const { DISPLAY, XAUTHORITY } = process.env;
  const command = [
    process.execPath,
    join(import.meta.dirname, 'isolated.ts'),
    app,
    join(folder, 'isolated'),
  ];
  const { stdout } = await run('unshare', ['--net', '--map-root-user', ...command], {
    env: { ...env, PATH: `${userEnvironment.PATH}:/usr/sbin`, DISPLAY, XAUTHORITY, ...display.env },
  }).finally(() => display.close());

  const { shown, ...network } = JSON.parse(stdout);
  expect(network).toEqual({ attempts: [], connections: 0, control: 1 });
  expect(shown).toEqual(expect.arrayContaining(hostileSubjects.slice(0, 2)));
  expect(globSync('{.cache,.local/share}/Microsoft', { cwd: home })).toEqual([]);
});
