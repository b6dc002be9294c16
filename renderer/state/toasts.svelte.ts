import { errorMessage } from '../../electron/contracts/errors.ts';

export interface Toast {
  text: string;
  /** Problems stay until they are dismissed. */
  problem?: boolean;
  action?: { label: string; run(): unknown };
}

const lifetimeMs = 7000;

class Toasts {
  shown = $state.raw<Toast[]>([]);

  dismiss(toast: Toast): void {
    this.shown = this.shown.filter((other) => other !== toast);
  }
}

export const toasts = new Toasts();

/** A new toast replaces the last, so that an Undo on screen always means the latest action. */
export function toast(text: string, options: Omit<Toast, 'text'> = {}): void {
  const added = { text, ...options };
  const problems = toasts.shown.filter((other) => other.problem && other.text !== text);
  toasts.shown = [...problems.slice(-2), added];
  if (!added.problem) setTimeout(() => toasts.dismiss(added), lifetimeMs);
}

/** Runs something that the user asked for; a failure becomes a toast and gives undefined. */
export async function attempt<Value>(
  work: () => Value | Promise<Value>,
): Promise<Value | undefined> {
  try {
    return await work();
  } catch (error) {
    toast(errorMessage(error), { problem: true });
    return undefined;
  }
}
