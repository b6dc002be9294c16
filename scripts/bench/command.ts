import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';

const command = join(import.meta.dirname, '../../dist/lurelight.js');

/** Has the measured process report its own use, which works on every platform. */
const reportUsage = `import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.error('usage', JSON.stringify(process.resourceUsage())));`;

export interface Timing {
  seconds: number;
  /** Of all threads; unknown for a peer, or a run that was killed. */
  processorSeconds?: number;
  peakMegabytes: number;
  killed: boolean;
}

interface RunOptions {
  /** Files for standard input and output. */
  input?: string;
  output?: string;
  killAfterSeconds?: number;
}

/** Times the built command as a whole process. */
export async function timeCommand(args: string[], options: RunOptions = {}): Promise<Timing> {
  const { input = devNull, output = devNull, killAfterSeconds } = options;
  const files = [openSync(input, 'r'), openSync(output, 'w')];
  const preload = `--import=data:text/javascript,${encodeURIComponent(reportUsage)}`;
  const started = performance.now();
  const child = spawn(process.execPath, [preload, command, ...args], {
    stdio: [...files, 'pipe'],
    timeout: killAfterSeconds && Math.round(killAfterSeconds * 1000),
    killSignal: 'SIGKILL',
  });
  const [log] = await Promise.all([text(child.stderr!), once(child, 'close')]);
  const seconds = (performance.now() - started) / 1000;
  files.forEach((file) => closeSync(file));
  if (child.exitCode !== 0 && !child.killed) throw new Error(log);
  const reported = /^usage (.*)/m.exec(log)?.[1];
  if (!reported) return { seconds, peakMegabytes: NaN, killed: child.killed };
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(reported) as NodeJS.ResourceUsage;
  const processorSeconds = (userCPUTime + systemCPUTime) / 1e6;
  return { seconds, processorSeconds, peakMegabytes: maxRSS / 1024, killed: child.killed };
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]!;
}

export function printRow(...cells: string[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

export function printHeader(...titles: string[]): void {
  printRow(...titles);
  printRow(...titles.map(() => '---'));
}
