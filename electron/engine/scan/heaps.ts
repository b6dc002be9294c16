import { setFlagsFromString } from 'node:v8';

/**
 * Stops this thread's young generation from growing, which in a long scan would cost 100 MB and save
 * no time. The flag holds for workers too, so they start at their full size.
 */
export function steadyHeaps(): void {
  setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--min-semi-space-size=8');
}
