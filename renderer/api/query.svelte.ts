import { errorMessage } from '../../electron/contracts/errors.ts';
import { onEvent } from './client.svelte.ts';

/** During a scan, a query rests this many times as long as it took, leaving the engine to scan. */
const restFactor = 4;
const reloadEvents = ['changed', 'engine-crashed'] as const;

export interface Query<Value> {
  /** The latest answer, which stays while the next one loads; undefined before the first. */
  readonly value: Value | undefined;
  /** Empty unless the latest load failed. */
  readonly error: string;
  reload(): void;
}

interface QueryOptions {
  /** False for data that does not depend on stored mail. */
  live?: boolean;
  /** Milliseconds to wait after stored mail changes, so that more urgent requests go first. */
  patience?: () => number;
}

/**
 * Keeps a component's data current: loads again when state that `load` reads has changed and,
 * unless `live` is false, when stored mail has. Call it while the component initialises.
 */
export function query<Value>(
  load: () => Promise<Value>,
  { live = true, patience = () => 0 }: QueryOptions = {},
): Query<Value> {
  let value = $state.raw<Value>();
  let error = $state('');
  let round = $state(0);
  const reload = (): void => void round++;

  $effect(() => {
    void round;
    const started = performance.now();
    const changed = Promise.withResolvers<unknown>();
    const listeners = live ? reloadEvents.map((type) => onEvent(type, changed.resolve)) : [];
    let current = true;
    let timer: number | undefined;

    void (async () => {
      try {
        const loaded = await load();
        if (current) [value, error] = [loaded, ''];
      } catch (failure) {
        if (current) [value, error] = [undefined, errorMessage(failure)];
      }
      const restedAt = started + Math.min((performance.now() - started) * restFactor, 2000);
      await changed.promise;
      if (current)
        timer = window.setTimeout(reload, Math.max(restedAt - performance.now(), patience()));
    })();

    return () => {
      current = false;
      clearTimeout(timer);
      listeners.forEach((stop) => stop());
    };
  });

  return {
    get value() {
      return value;
    },
    get error() {
      return error;
    },
    reload,
  };
}
