import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** The execution provider worth trying on this computer, or why there is none. */
export type Accelerator = { provider: string; title: string } | { absent: string };

function hasCudaProvider(): boolean {
  const entry = createRequire(import.meta.url).resolve('onnxruntime-node');
  const library = '../bin/napi-v6/linux/x64/libonnxruntime_providers_cuda.so';
  return existsSync(join(dirname(entry), library));
}

export function findAccelerator(): Accelerator {
  if (process.platform === 'win32') return { provider: 'dml', title: 'DirectML' };
  if (process.platform === 'darwin') return { provider: 'coreml', title: 'CoreML' };
  if (process.arch !== 'x64')
    return { absent: 'ONNX Runtime has no GPU provider for this system.' };
  if (!existsSync('/proc/driver/nvidia') && !existsSync('/dev/dxg')) {
    return { absent: 'No NVIDIA driver was found.' };
  }
  if (hasCudaProvider()) return { provider: 'cuda', title: 'CUDA' };
  return { absent: 'The CUDA provider is not installed; "npm run install-cuda" installs it.' };
}
