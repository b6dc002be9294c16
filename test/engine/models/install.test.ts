import { execFile } from 'node:child_process';
import { mkdir, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { openEngine, type Engine } from '../../../electron/engine/index.ts';
import { startHub, type Hub } from '../../support/model-hub.ts';

const lure = 'Your account has been suspended. Click here to verify your password immediately.';
const name = 'remote';
let home: string;
let folder: string;
let hub: Hub;
let engine: Engine;

beforeEach(async () => {
  home = await mkdtemp(join(tmpdir(), 'lurelight-models-'));
  vi.stubEnv('LURELIGHT_HOME', home);
  folder = join(home, 'models', name);
  hub = await startHub();
  await hub.writePack(folder);
  engine = openEngine({ database: '' });
});

afterEach(async () => {
  await engine.close();
  hub.close();
  vi.unstubAllEnvs();
  await rm(home, { recursive: true });
});

const install = (path?: string) => engine.call('models.install', path ? { name, path } : { name });
const listed = async () => (await engine.call('models.list', {})).find((one) => one.name === name)!;
const ask = () => engine.call('models.try', { name, message: { content: lure, sms: false } });

test('lists every method, and fetches nothing until asked', async () => {
  const models = await engine.call('models.list', {});
  expect(models.map((model) => [model.name, model.state, model.download?.host])).toEqual([
    ['auto', 'ready', undefined],
    ['naive-bayes', 'ready', undefined],
    ['cnn', 'ready', undefined],
    ['bert', 'not-installed', 'huggingface.co'],
    ['roberta', 'not-installed', 'huggingface.co'],
    ['lora-llm', 'not-installed', 'huggingface.co'],
    ['sms', 'ready', undefined],
    ['remote', 'not-installed', hub.host],
  ]);
  await expect(ask()).rejects.toThrow('lurelight models install remote');
  expect(hub.ranges).toEqual([]);
});

test('a downloaded model runs, and is not fetched twice', async () => {
  expect(await install()).toBe('installed');
  expect(await install()).toBe('installed');
  expect(hub.ranges).toEqual([undefined]);
  const { judgement, highlights } = await ask();
  expect(judgement.verdict).toBe('phishing');
  expect(highlights.length).toBeGreaterThan(0);
});

test('goes on from a pause', async () => {
  hub.faults.push('stall');
  const progress = vi.fn();
  engine.onEvent(progress);
  const first = install();
  const left = async () => (await listed()).download!.bytes;
  await expect.poll(left, { timeout: 30_000 }).toBe(Math.ceil(hub.weights.length / 2));
  await expect(install()).rejects.toThrow('is being installed');
  await engine.call('models.pause', { name });
  expect(await first).toBe('paused');
  expect(progress.mock.calls[0]![0]).toMatchObject({
    type: 'install-progress',
    progress: { name },
  });

  await install();
  expect(hub.ranges).toEqual([undefined, `bytes=${Math.floor(hub.weights.length / 2)}-`]);
  expect((await listed()).state).toBe('ready');
});

test('recovers from a cut connection, even when the server knows no ranges', async () => {
  hub.faults.push('cut', 'no-ranges');
  await expect(install()).rejects.toThrow(/download from 127.* failed.*again to resume/);
  expect((await listed()).state).toBe('not-installed');
  expect(await install()).toBe('installed');
});

test.each([
  ['corrupt', 'checksum'],
  ['endless', 'checksum'],
  ['forbidden', 'answered 403'],
] as const)('keeps nothing of an answer that is %s', async (fault, problem) => {
  hub.faults.push(fault);
  await expect(install()).rejects.toThrow(problem);
  expect((await readdir(folder)).filter((file) => file.startsWith('weights'))).toEqual([]);
});

test('installs from a folder with no network, and checks what it finds', async () => {
  const stick = join(home, 'stick');
  await expect(install(stick)).rejects.toThrow('no such file or folder');
  await mkdir(stick);
  await expect(install(stick)).rejects.toThrow('holds no weights.bin');
  await writeFile(join(stick, 'weights.bin'), hub.weights.subarray(1));
  await expect(install(stick)).rejects.toThrow('checksum');
  await writeFile(join(stick, 'weights.bin'), hub.weights);
  expect(await install(stick)).toBe('installed');
  expect(hub.ranges).toEqual([]);
});

test('installing again mends a damaged download', async () => {
  await writeFile(join(folder, 'weights.bin'), hub.weights.toReversed());
  await expect(ask()).rejects.toThrow('weights.bin does not match its checksum');
  await install();
  expect((await ask()).judgement.verdict).toBe('phishing');
});

test('a pack that has lost a file of its own is listed as damaged', async () => {
  await rm(join(folder, 'model.onnx'));
  expect(await listed()).toMatchObject({
    state: 'damaged',
    problem: expect.stringContaining('model.onnx'),
  });
});

test('removes a model unless it is in use', async () => {
  await install();
  await engine.call('settings.set', { model: name });
  await expect(engine.call('models.remove', { name })).rejects.toThrow('in use');
  await engine.call('settings.set', { model: 'auto' });
  await engine.call('models.remove', { name });
  expect(await listed()).toBeUndefined();
  await expect(engine.call('models.remove', { name: '..' })).rejects.toThrow('not valid');
});

test("the command line installs a pack's folder under its name, and lists it", async () => {
  const script = join(import.meta.dirname, '../../../electron/cli/lurelight.ts');
  const models = (...args: string[]) =>
    promisify(execFile)(process.execPath, [script, 'models', ...args]);
  await hub.writePack(join(home, 'mine'));
  expect((await models('install', join(home, 'mine'))).stderr).toContain('Installed mine.');
  const listing = JSON.parse((await models('--format', 'json')).stdout);
  expect(listing.provider).toEqual(expect.any(String));
  expect(listing.models).toContainEqual(expect.objectContaining({ name: 'mine', state: 'ready' }));
  await expect(models('install', 'absent')).rejects.toMatchObject({
    code: 2,
    stderr: expect.stringContaining('no model named absent'),
  });
});
