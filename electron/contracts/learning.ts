import type { Label } from './analysis.ts';
import type { CueId } from './cues/index.ts';

/** A message as the personal layer sees it. */
export interface Profile {
  /** Distinct stems, link hosts and marks of the sender. */
  terms: string[];
  /** The stems as the message spells them, for showing. */
  words: string[];
  /** The sender's domain, or address where the domain is shared, with the server's verdict on it. */
  sender: string;
  confirmed: boolean;
  hosts: string[];
  cues: CueId[];
}

/** A correction that the personal layer learns from. */
export interface Lesson {
  sha256: string;
  label: Label;
  profile: Profile;
}
