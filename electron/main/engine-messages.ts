import type { EngineEvent, RequestName } from '../contracts/api/index.ts';
import type { Outcome } from '../contracts/bridge.ts';
import { errorMessage } from '../contracts/errors.ts';

export type ToHost = { id: number; name: RequestName; input: unknown } | 'close';
export type FromHost = { id: number; outcome: Outcome } | { event: EngineEvent };

export async function outcomeOf(work: () => unknown): Promise<Outcome> {
  try {
    return { value: await work() };
  } catch (error) {
    return { error: errorMessage(error) };
  }
}
