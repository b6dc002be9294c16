import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import lock from '../../package-lock.json' with { type: 'json' };
import { unbundled } from '../../scripts/build/bundle.ts';
import { buildDeb } from '../../scripts/package/deb.ts';
import { addVisualCppRuntime, libraryFiles } from '../../scripts/package/libraries.ts';
import { scratch } from '../support/engine.ts';

test.each([
  ['linux', 'x64', '-gnu', ['libonnxruntime.so.1']],
  ['linux', 'arm64', '-gnu', ['libonnxruntime.so.1']],
  ['win32', 'x64', '-msvc', ['DirectML.dll', 'dxcompiler.dll', 'onnxruntime.dll']],
  ['darwin', 'arm64', '', ['libonnxruntime.1.dylib']],
] as const)('a package for %s on %s gets its own binaries only', (platform, arch, abi, runtime) => {
  const binaries = unbundled
    .flatMap((name) => libraryFiles(name, { platform, arch }))
    .filter((path) => /\.(node|dll|exe|dylib|so)(\.\d+)*$/.test(path));

  expect(binaries.filter((path) => !new RegExp(`${platform}.${arch}`).test(path))).toEqual([]);
  expect(binaries.map((path) => basename(path))).toEqual(
    expect.arrayContaining([...runtime, 'onnxruntime_binding.node', `${platform}-${arch}.node`]),
  );
  // npm installs this one on that platform alone.
  expect(lock.packages).toHaveProperty([`node_modules/@napi-rs/keyring-${platform}-${arch}${abi}`]);
});

test('on Windows, every addon gets the Visual C++ runtime', () => {
  const { path, write } = scratch();
  write('windows/System32/vcruntime140.dll', 'runtime');
  write('modules/@napi-rs/keyring-win32-x64-msvc/keyring.node', '');
  vi.stubEnv('SystemRoot', path('windows'));
  const warn = vi.spyOn(console, 'warn').mockReturnValue();
  onTestFinished(() => void vi.unstubAllEnvs().restoreAllMocks());

  addVisualCppRuntime(path('modules'));

  expect(existsSync(path('modules/@napi-rs/keyring-win32-x64-msvc/vcruntime140.dll'))).toBe(true);
  expect(warn).toHaveBeenCalledWith(expect.stringContaining('msvcp140.dll was not found'));
});

test.skipIf(!existsSync('/usr/bin/dpkg-deb'))('the deb declares Outlook’s file types', () => {
  const { folder, path, write } = scratch();
  write('app/chrome-sandbox', '');
  const contents = execFileSync('dpkg-deb', ['--fsys-tarfile', buildDeb(path('app'), folder)]);
  expect(String(contents)).toContain('"application/vnd.ms-outlook"><glob pattern="*.msg"/>');
});
