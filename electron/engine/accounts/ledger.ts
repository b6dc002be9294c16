import type { Location } from '../../contracts/source.ts';
import type { Ledger, StoredMessage } from '../../sources/imap/ledger.ts';
import { readPointer } from '../../sources/imap/pointer.ts';
import { addDownload, bytesInLastDay } from '../../store/accounts/downloads.ts';
import {
  addLocation,
  deleteFoldersExcept,
  deleteLocations,
  identifiedPointers,
  reopenFolder,
  storedInFolder,
} from '../../store/accounts/locations.ts';
import type { Database } from '../../store/database.ts';

export interface LedgerScope {
  sourceId: number;
  url: string;
  /** The analysis that stored messages must have. */
  version: string;
  /** A message that broke its analysis is tried again only when the user asks for the sync. */
  routine: boolean;
}

export class StoredLedger implements Ledger {
  readonly #db: Database;
  readonly #scope: LedgerScope;
  /** Message ids by server id. Read before any location is forgotten, so that moved mail is known. */
  #known: Map<string, number> | undefined;
  #copies: Location[] = [];

  constructor(db: Database, scope: LedgerScope) {
    this.#db = db;
    this.#scope = scope;
  }

  #messageIds(): Map<string, number> {
    const { sourceId, version } = this.#scope;
    return (this.#known ??= new Map(
      identifiedPointers(this.#db, sourceId, version).map(({ pointer, id }) => [
        readPointer(pointer).serverId,
        id,
      ]),
    ));
  }

  stored(path: string): StoredMessage[] {
    const { sourceId, version, routine } = this.#scope;
    return storedInFolder(this.#db, sourceId, path).map(({ uid, pointer, ...message }) => ({
      uid,
      pointer,
      current: message.version === version || (routine && message.failed === 1),
    }));
  }

  forget(path: string, uids: number[]): void {
    if (uids.length === 0) return;
    this.#messageIds();
    deleteLocations(this.#db, this.#scope.sourceId, path, uids);
  }

  forgetAllBut(paths: string[]): void {
    deleteFoldersExcept(this.#db, this.#scope.sourceId, paths);
  }

  holds(serverId: string): boolean {
    return this.#messageIds().has(serverId);
  }

  addCopy(location: Location): void {
    this.#copies.push(location);
  }

  /** Call when the sync's messages are written: a copy's original may have been among them. */
  saveCopies(): void {
    if (this.#copies.length === 0) return;
    const earlier = this.#messageIds();
    this.#known = undefined;
    const ids = new Map([...earlier, ...this.#messageIds()]);
    const { sourceId } = this.#scope;
    this.#db.transaction(() => {
      for (const location of this.#copies.splice(0)) {
        const id = ids.get(readPointer(location.pointer).serverId);
        if (id !== undefined && addLocation(this.#db, sourceId, id, location)) continue;
        reopenFolder(this.#db, sourceId, location.path);
      }
    });
  }

  bytesInLastDay(): number {
    return bytesInLastDay(this.#db, this.#scope.url);
  }

  addBytes(bytes: number): void {
    addDownload(this.#db, this.#scope.url, bytes);
  }
}
