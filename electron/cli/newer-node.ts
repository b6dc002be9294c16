import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const binary = `node_modules/node/bin/node${process.platform === 'win32' ? '.exe' : ''}`;

/** Runs the command again on the Node that the install or the checkout brought; null if none did. */
export async function runOnNewerNode(entry: string): Promise<number | null> {
  const node = [`runtime/${binary}`, `../${binary}`]
    .map((path) => join(fileURLToPath(new URL('.', entry)), path))
    .find((path) => existsSync(path));
  if (!node || process.env.LURELIGHT_RELAUNCHED) return null;
  const child = spawn(node, process.argv.slice(1), {
    stdio: ['inherit', 'inherit', 'inherit', 'ipc'],
    env: { ...process.env, LURELIGHT_RELAUNCHED: '1' },
  });
  // A terminal sends Ctrl+C to both processes, and a second interrupt means "stop at once".
  process.on('SIGINT', () => process.stderr.isTTY || child.kill('SIGINT'));
  process.on('SIGTERM', () => child.kill('SIGTERM'));
  const [code, signal] = (await once(child, 'exit')) as [number | null, NodeJS.Signals];
  return code ?? 128 + constants.signals[signal];
}

/** So that killing the command also ends the process that does its work. */
export function followLauncher(): void {
  process.once('disconnect', () => process.kill(process.pid, 'SIGKILL'));
  process.channel?.unref();
}
