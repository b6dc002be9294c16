import { readdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type BuildOptions } from 'esbuild';

export const root: string = join(import.meta.dirname, '../..');
export const dist: string = join(root, 'dist');

/** These load native code or WebAssembly from beside themselves. All else is bundled, to start fast. */
export const unbundled: string[] = [
  '@hyzyla/pdfium',
  '@napi-rs/keyring',
  '@silvia-odwyer/photon-node',
  'better-sqlite3',
  'libarchive-wasm',
  'onnxruntime-node',
  'zxing-wasm',
];

/** A running program may still load a chunk of the build that it started from. */
const oldChunksKeptMs = 20 * 60_000;

/** Bundled CommonJS libraries call `require` for Node's own modules. */
const requireShim = `import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);`;

async function bundle(options: BuildOptions): Promise<void> {
  const { outputFiles } = await build({
    absWorkingDir: root,
    outdir: dist,
    bundle: true,
    platform: 'node',
    // The command must parse on Node 20, to say that it needs a later one.
    target: 'node20',
    external: ['electron', ...unbundled],
    logLevel: 'error',
    ...options,
    write: false,
  });
  // Chunks first and each by renaming, so that a program started meanwhile finds whole files.
  for (const file of outputFiles.toSorted((a, b) => +isChunk(b.path) - +isChunk(a.path))) {
    const mode = file.text.startsWith('#!') ? 0o755 : 0o644;
    writeFileSync(`${file.path}.${process.pid}`, file.contents, { mode });
    renameSync(`${file.path}.${process.pid}`, file.path);
  }
}

function isChunk(path: string): boolean {
  return path.endsWith('.chunk.js');
}

async function bundleModules(name: string, entryPoints: Record<string, string>): Promise<void> {
  const started = Date.now();
  const chunkNames = `${name}-[name]-[hash].chunk`;
  await bundle({
    entryPoints,
    format: 'esm',
    splitting: true,
    chunkNames,
    banner: { js: requireShim },
  });
  for (const file of readdirSync(dist)) {
    if (!file.startsWith(`${name}-`) || !isChunk(file)) continue;
    const path = join(dist, file);
    if (statSync(path).mtimeMs < started - oldChunksKeptMs) rmSync(path);
  }
}

export function bundleEngine(): Promise<void> {
  return bundleModules('cli', {
    lurelight: 'electron/cli/lurelight.ts',
    worker: 'electron/engine/workers/worker.ts',
  });
}

export async function bundleWindowProcess(): Promise<void> {
  await bundleModules('app', {
    main: 'electron/main/index.ts',
    packaged: 'electron/main/packaged.ts',
    'engine-host': 'electron/main/engine-host.ts',
  });
  // A sandboxed preload script cannot be an ES module.
  await bundle({
    entryPoints: { preload: 'electron/preload/index.ts' },
    format: 'cjs',
    outExtension: { '.js': '.cjs' },
  });
}
