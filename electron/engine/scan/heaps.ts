import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';

const enoughYoungBytes = 8 << 20;
let stage: 'fresh' | 'growing' | 'steady' = 'fresh';

/** Stops this thread's young generation at a size past which it would cost 100 MB and save no time. */
export function steadyHeaps(): void {
  if (stage === 'steady') return;
  // Workers will stop growing too, so they start at their full size.
  if (stage === 'fresh') setFlagsFromString('--min-semi-space-size=8');
  const young = getHeapSpaceStatistics().find((space) => space.space_name === 'new_space');
  stage = young && young.space_size >= enoughYoungBytes ? 'steady' : 'growing';
  if (stage === 'steady') setFlagsFromString('--semi-space-growth-factor=1');
}
