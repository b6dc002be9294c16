import type { WindowEvent } from './api/desktop.ts';

/** Errors cross processes as values, so that their message arrives unchanged. */
export type Outcome = { value: unknown } | { error: string };

export const channels = { request: 'lurelight:request', event: 'lurelight:event' } as const;

/** All that the preload script exposes to the page. */
export interface Bridge {
  request(name: string, input: unknown): Promise<Outcome>;
  onEvent(listener: (event: WindowEvent) => void): void;
  /** The path of a dropped `File`; empty if it has none. */
  pathOf(file: object): string;
}
