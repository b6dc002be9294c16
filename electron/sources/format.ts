import type { Channel } from '../contracts/message.ts';
import type { LocationFlag } from '../contracts/source.ts';
import type { Input } from './input.ts';

/** What a format knows of where a message lies. The folder defaults to one named after the file. */
export interface Place {
  pointer: string;
  folder?: string;
  labels?: string[];
  flags?: LocationFlag[];
}

export interface Content {
  /** May be a view of a buffer that is reused once the next item is asked for. */
  bytes: Uint8Array;
  channel?: Channel;
  gaps?: string[];
}

export type Item = Place & (Content | { problem: string });

/** A format in which a file is one message. Whatever it throws makes that message unreadable. */
export interface MessageReader {
  readMessage(input: Input): Promise<Content & Omit<Place, 'pointer'>>;
}

/** A format in which a file holds many messages. */
export interface CollectionReader {
  readItems(input: Input): AsyncIterable<Item>;
  /** Undefined if the pointer leads nowhere any more. */
  readAt(input: Input, pointer: string): Promise<Uint8Array | undefined>;
}

export interface ArchiveEntry {
  name: string;
  /** Valid until the next entry is asked for. */
  open(): Promise<Input>;
}

/** A format that holds files, each read in its own format. */
export interface ArchiveReader {
  readEntries(input: Input): AsyncIterable<ArchiveEntry>;
}

export type Reader = MessageReader | CollectionReader | ArchiveReader;

export interface Format {
  /** `text` is the head as Latin-1, without a UTF-8 byte-order mark. */
  recognises(text: string, name: string): boolean;
  load(): Promise<Reader>;
}
