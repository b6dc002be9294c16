import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { loadClassifier, openPack } from '../../electron/classify/index.ts';
import { sealPack } from '../../electron/classify/pack.ts';
import { UserError } from '../../electron/contracts/errors.ts';

let folder: string;
beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'pack-'));
  await cp('models/auto-fast', folder, { recursive: true });
});
afterEach(() => rm(folder, { recursive: true }));

async function editManifest(
  edit: (manifest: Awaited<ReturnType<typeof openPack>>['manifest']) => unknown,
) {
  const { manifest } = await openPack(folder);
  edit(manifest);
  await writeFile(join(folder, 'manifest.json'), JSON.stringify(manifest));
}

async function flipByte(name: string) {
  const bytes = await readFile(join(folder, name));
  bytes[1000]! ^= 1;
  await writeFile(join(folder, name), bytes);
}

async function sealGarbage() {
  const { files, ...description } = (await openPack(folder)).manifest;
  await writeFile(join(folder, 'model.onnx'), 'not a graph');
  await sealPack(folder, Object.keys(files), description);
}

const remote = { bytes: 1, sha256: '0', url: 'https://example.com/base' };

test.each<[string, () => Promise<unknown>, RegExp]>([
  ['no manifest', () => rm(join(folder, 'manifest.json')), /No model pack .* has no manifest.json/],
  ['a cut manifest', () => writeFile(join(folder, 'manifest.json'), '{"form'), /is not JSON/],
  ['a later format', () => editManifest((m) => Object.assign(m, { format: 2 })), /newer version/],
  [
    'an unknown kind',
    () => editManifest((m) => (m.kind = 'constructor')),
    /cannot run: constructor/,
  ],
  ['a missing file', () => rm(join(folder, 'model.onnx')), /damaged: model.onnx is missing/],
  ['one flipped bit', () => flipByte('model.onnx'), /model.onnx does not match its checksum/],
  ['a file outside it', () => editManifest((m) => (m.files['../x'] = remote)), /no valid "files/],
  ['an unlisted graph', () => editManifest((m) => delete m.files['model.onnx']), /not listed/],
  ['a base not fetched', () => editManifest((m) => (m.files.base = remote)), /models install/],
  ['a bad setting', () => editManifest((m) => (m.settings.tokens = 'many')), /setting "tokens"/],
  ['a file that is no graph', sealGarbage, /damaged/],
  [
    'a wrong answer',
    () => editManifest((m) => m.graph!.knownAnswers[0]!.outputs.probabilities!.reverse()),
    /does not give the known answers/,
  ],
])('a pack with %s is refused in one line', async (_, damage, expected) => {
  await damage();
  const error = await loadClassifier(folder).catch((thrown: Error) => thrown);
  expect(error).toBeInstanceOf(UserError);
  expect((error as Error).message).toMatch(expected);
  expect((error as Error).message).not.toContain('\n');
});

test("a pack's version follows its content, not its place", async () => {
  const { version } = await openPack('models/auto-fast');
  expect((await openPack(folder)).version).toBe(version);
  await sealGarbage();
  expect((await openPack(folder)).version).not.toBe(version);
});
