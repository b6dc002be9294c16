import { basename } from 'node:path';
import { expect, test } from 'vitest';
import lock from '../../package-lock.json' with { type: 'json' };
import { unbundled } from '../../scripts/build/bundle.ts';
import { libraryFiles } from '../../scripts/package/libraries.ts';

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
