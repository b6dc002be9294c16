import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sampleMailbox } from '../../electron/engine/paths.ts';
import { lurelight, scratch } from '../support/engine.ts';

const canTrace = spawnSync('strace', ['-o', '/dev/null', 'true']).status === 0;

/** Without `CI` and the like, which would silence ONNX Runtime's telemetry for us. */
async function scanAsAUser(under: (trace: string) => string[]) {
  const { path } = scratch();
  mkdirSync(path('home'));
  const env = { PATH: process.env.PATH, HOME: path('home'), TMPDIR: path('home') };
  const { code, err } = await lurelight(['scan', sampleMailbox], {
    env,
    under: under(path('trace')),
  });
  expect(code, err).toBe(0);
  return path;
}

test('a scan leaves no telemetry file', async () => {
  const path = await scanAsAUser(() => []);
  expect(readdirSync(path('home'))).toEqual([]);
});

test('a scan opens no socket', async ({ skip }) => {
  skip(!canTrace, 'install strace to run this test');
  const calls = 'trace=socket,connect,sendto,sendmsg,execve';
  const path = await scanAsAUser((trace) => [
    'strace',
    '-f',
    '-qq',
    '--seccomp-bpf',
    '-e',
    calls,
    '-o',
    trace,
  ]);
  const traced = readFileSync(path('trace'), 'utf8').match(/^\d+ +\w+(?=\()/gm)!;
  expect(traced.map((line) => line.split(' ').at(-1))).toEqual(['execve']);
});
