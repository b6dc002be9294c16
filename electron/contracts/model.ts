import type { Reading } from './analysis.ts';
import type { Message } from './message.ts';

/** `auto` uses an accelerator when one is present and faster. */
export type Hardware = 'auto' | 'cpu';

export interface Classifier {
  /** Changes whenever the same message could get another reading. */
  version: string;
  /** The execution provider in use, such as `cpu`. */
  provider: string;
  /** Why an accelerator is not in use, when one was wanted. */
  fallbackReason?: string;
  /** Whether messages that are read at the same moment go to an accelerator together. */
  batches?: boolean;
  read(message: Message): Promise<Reading>;
  close(): Promise<void>;
}
