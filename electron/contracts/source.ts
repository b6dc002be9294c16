import type { Channel } from './message.ts';

export type LocationFlag = 'sent' | 'draft' | 'junk' | 'deleted';

/** Where one copy of a message lies. `path` and `index` together name it. */
export interface Location {
  /** A file, or an `imaps://` folder. */
  path: string;
  /** Position among the messages of that path, from 0; on a server, the UID. */
  index: number;
  /** The format's own way back to the message: an offset, an archive entry, a UIDVALIDITY. */
  pointer: string;
  /** The mail folder that its owner saw it in; empty if there is none. */
  folder: string;
  labels: string[];
  flags: LocationFlag[];
}

/** Formats that are not MIME (Outlook, text messages) give deterministic MIME bytes. */
export interface ReadableMessage {
  location: Location;
  channel: Channel;
  bytes: Uint8Array;
  /** One sentence for each part that the source could not supply. */
  gaps: string[];
  /** It lies in a large archive, which would have to be unpacked again to open it. */
  slowToReread?: boolean;
}

export interface UnreadableMessage {
  location: Location;
  problem: string;
}

export type FoundMessage = ReadableMessage | UnreadableMessage;

/** One file or server folder. */
export interface Container {
  path: string;
  /** Equal stamps mean equal content, so a finished container need not be read again. */
  stamp: string;
  /** A server folder: `messages` yields only what is not stored yet, so stored locations stay. */
  incremental?: true;
  /** In the unit that `messages` reports progress in. */
  size: number;
  /**
   * Yields every message; throws a `UserError` if the container cannot be read to its end. With
   * `lend`, a message's bytes are valid only until the next is asked for, which spares a copy.
   */
  messages(onProgress: (done: number) => void, lend?: boolean): AsyncIterable<FoundMessage>;
}
