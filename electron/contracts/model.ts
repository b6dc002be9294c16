import type { Reading } from './analysis.ts';
import type { Message } from './message.ts';

export interface Classifier {
  /** Changes whenever the same message could get another reading. */
  version: string;
  /** The execution provider in use, such as `cpu`. */
  provider: string;
  read(message: Message): Promise<Reading>;
  close(): Promise<void>;
}
