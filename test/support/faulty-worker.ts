// The real worker, but for messages that ask it to fail.
import { jobs, type Judging } from '../../electron/engine/analysis/jobs.ts';
import { serve } from '../../electron/engine/workers/serve.ts';

const faults: Record<string, () => unknown> = {
  hang() {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  },
  stall: () => new Promise(() => {}),
  exit: () => process.exit(1),
  throw() {
    throw new RangeError('out of range');
  },
  uncaught: () =>
    new Promise(() =>
      setImmediate(() => {
        throw new Error('stray');
      }),
    ),
};

serve({
  ...jobs,
  async analyseForStore(bytes: Uint8Array, input: Judging) {
    await faults[/^X-Fault: (\w+)/m.exec(Buffer.from(bytes).toString())?.[1] ?? '']?.();
    return jobs.analyseForStore(bytes, input);
  },
});
