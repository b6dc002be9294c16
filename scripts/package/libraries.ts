import { cpSync, existsSync, globSync, readdirSync } from 'node:fs';
import { dirname, join, matchesGlob, relative } from 'node:path';
import { root } from '../build/bundle.ts';

type Target = Pick<NodeJS.Process, 'platform' | 'arch'>;

const always = ['package.json', '*{LICEN,NOTICE,COPYING}*'];
/** Both macOS libraries are the same file, and CUDA is installed apart. */
const never = [
  '**/*.{map,d.ts,d.cts,d.mts}',
  '**/libonnxruntime.*.*.*.dylib',
  '**/*providers_{cuda,tensorrt}*',
];

/** The files that are used, for packages that also hold other platforms, sources or variants. */
const used = ({ platform, arch }: Target): Record<string, string[]> => ({
  '@hyzyla/pdfium': ['dist/index.esm.js', 'dist/pdfium.wasm'],
  'better-sqlite3': ['lib/**', `prebuilds/${platform}-${arch}.node`],
  'libarchive-wasm': ['dist/**'],
  'onnxruntime-common': ['dist/**'],
  'onnxruntime-node': ['dist/**', `bin/*/${platform}/${arch}/*`],
  'zxing-wasm': ['dist/{es,cjs}/**', 'dist/reader/*'],
});

/** ONNX Runtime and the key store import these, and a fresh Windows lacks them. Microsoft allows shipping them. */
const visualCppRuntime = [
  'msvcp140',
  'msvcp140_1',
  'msvcp140_atomic_wait',
  'vcruntime140',
  'vcruntime140_1',
];

export const onnxRuntime: string[] = ['onnxruntime-node', 'onnxruntime-common'];

/** npm installs the key store's binary for this platform as a package of its own. */
export function keyStoreBinaries(): string[] {
  return readdirSync(join(root, 'node_modules/@napi-rs'))
    .filter((name) => name.startsWith('keyring-'))
    .map((name) => `@napi-rs/${name}`);
}

/** The files of an installed package that the target runs, relative to the package. */
export function libraryFiles(name: string, target: Target): string[] {
  const folder = join(root, 'node_modules', name);
  const wanted = [...always, ...(used(target)[name] ?? ['**'])];
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)))
    .filter((path) => {
      const matches = (glob: string): boolean => matchesGlob(path, glob);
      return wanted.some(matches) && !never.some(matches);
    });
}

/** Windows looks for an addon's libraries in the addon's own folder. */
export function addVisualCppRuntime(modules: string): void {
  const addons = globSync('**/*.node', { cwd: modules });
  for (const library of visualCppRuntime.map((name) => `${name}.dll`)) {
    const installed = join(process.env.SystemRoot!, 'System32', library);
    if (!existsSync(installed)) {
      console.warn(`${library} was not found: users will need the Visual C++ runtime.`);
      continue;
    }
    for (const addon of addons) cpSync(installed, join(modules, dirname(addon), library));
  }
}

/** Copies what this platform runs of each package into a `node_modules` folder. */
export function copyLibraries(names: string[], modules: string): void {
  const { platform, arch } = process;
  for (const name of new Set(names)) {
    for (const path of libraryFiles(name, process)) {
      cpSync(join(root, 'node_modules', name, path), join(modules, name, path));
    }
  }
  const binaries = join(modules, 'onnxruntime-node/bin/napi-v6', platform, arch);
  if (!existsSync(binaries))
    throw new Error(`ONNX Runtime has no build for ${platform} on ${arch}.`);
  if (platform === 'win32') addVisualCppRuntime(modules);
}
