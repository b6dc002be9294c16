import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { UserError } from '../../electron/contracts/errors.ts';

export interface Display {
  /** Environment that puts a window on this display. */
  env: Record<string, string>;
  close(): void;
}

/** The user's display if there is one, else a private Xvfb. */
export async function openDisplay(): Promise<Display> {
  if (process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY) {
    return { env: {}, close() {} };
  }
  const xvfb = spawn(
    'Xvfb',
    ['-displayfd', '3', '-screen', '0', '1600x1000x24', '-nolisten', 'tcp', '-noreset'],
    {
      stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
    },
  );
  const failed = once(xvfb, 'exit').then(() => Promise.reject());
  const [number] = await Promise.race([once(xvfb.stdio[3] as Readable, 'data'), failed]).catch(
    () => {
      throw new UserError('There is no display, and Xvfb would not start: apt install xvfb');
    },
  );
  return { env: { DISPLAY: `:${String(number).trim()}` }, close: () => void xvfb.kill() };
}
