import type {
  WindowEvent,
  WindowInput,
  WindowReplies,
  WindowRequestName,
} from '../../electron/contracts/api/desktop.ts';
import type { Bridge } from '../../electron/contracts/bridge.ts';

const bridge = (window as unknown as { lurelight: Bridge }).lurelight;
const listeners = new Set<(event: WindowEvent) => void>();
bridge.onEvent((event) => listeners.forEach((listener) => listener(event)));

/** Sends a request to the engine or the main process. Rejects with a message fit to show. */
export async function call<Name extends WindowRequestName>(
  name: Name,
  input: WindowInput<Name>,
): Promise<WindowReplies[Name]> {
  const outcome = await bridge.request(name, $state.snapshot(input));
  if ('error' in outcome) throw new Error(outcome.error);
  return outcome.value as WindowReplies[Name];
}

/** Returns the function that stops listening, so it can be returned from an effect. */
export function onEvent<Type extends WindowEvent['type']>(
  type: Type,
  listener: (event: Extract<WindowEvent, { type: Type }>) => void,
): () => void {
  const filtered = (event: WindowEvent): void => {
    if (event.type === type) listener(event as Extract<WindowEvent, { type: Type }>);
  };
  listeners.add(filtered);
  return () => void listeners.delete(filtered);
}

export function pathOf(file: File): string {
  return bridge.pathOf(file);
}
