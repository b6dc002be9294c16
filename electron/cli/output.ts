import { errorMessage, UserError } from '../contracts/errors.ts';
import { showControls } from '../engine/formats.ts';

export { counted, grouped } from '../engine/formats.ts';

export const exitCodes = { done: 0, matched: 1, failed: 2 } as const;

/** Mail's own text, on one line and unable to command the terminal. */
export function oneLine(text: string): string {
  return showControls(text.replace(/[\t\r\n]+/g, ' '));
}

export function complain(problem: string): void {
  process.stderr.write(`lurelight: ${oneLine(problem)}\n`);
}

// The writer's callback reports each failure.
process.stdout.on('error', () => {});

/** Writes to standard output, at the reader's pace. False once the reader has left, as `head` does. */
export function print(text: string): Promise<boolean> {
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error?: NodeJS.ErrnoException | null) => {
      if (!error) resolve(true);
      else if (error.code === 'EPIPE' || error.code === 'ERR_STREAM_DESTROYED') resolve(false);
      else reject(new UserError(`The output could not be written: ${errorMessage(error)}.`));
    });
  });
}
