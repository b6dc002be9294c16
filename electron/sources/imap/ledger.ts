import type { Location } from '../../contracts/source.ts';

export interface StoredMessage {
  uid: number;
  pointer: string;
  /** False if it must be analysed again. */
  current: boolean;
}

/** What a sync knows of earlier ones. Paths are folders' URLs. */
export interface Ledger {
  stored(path: string): StoredMessage[];
  forget(path: string, uids: number[]): void;
  /** Forgets the folders that the server no longer has. */
  forgetAllBut(paths: string[]): void;
  /** Whether the message with this id was already fetched, from whichever folder. */
  holds(serverId: string): boolean;
  /** Records another place of a message that was already fetched. */
  addCopy(location: Location): void;
  bytesInLastDay(): number;
  addBytes(bytes: number): void;
}
