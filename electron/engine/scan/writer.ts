import { UserError } from '../../contracts/errors.ts';
import type { Location } from '../../contracts/source.ts';
import { saveMessage, type CacheKey } from '../../store/analyses.ts';
import {
  beginContainer,
  endContainer,
  saveLocation,
  type ContainerState,
} from '../../store/containers.ts';
import type { Database } from '../../store/database.ts';
import type { EncodedMessage } from '../../store/encode.ts';
import { keepMessage } from '../../store/kept.ts';

/** A container that is being read. */
export interface OpenContainer extends ContainerState {
  sourceId: number;
  /** Set when it is first written. */
  id?: number;
  /** Messages that were found in it and are not written yet. */
  unwritten: number;
}

export interface Entry {
  key: CacheKey;
  /** The cached message's id, or a fresh analysis. */
  message: number | EncodedMessage;
  places: { container: OpenContainer; location: Location }[];
  /** The message, if it is to be kept whole. */
  bytes?: Uint8Array;
  warning?: boolean;
}

/** Gathers a scan's results into few transactions. Each leaves a state that a scan can resume from. */
export class Writer {
  /** Every container that has a row. */
  readonly containerIds: number[] = [];
  readonly #db: Database;
  readonly #mostEntries: number;
  #entries: Entry[] = [];
  #ending: { container: OpenContainer; whole: boolean }[] = [];
  #heldBytes = 0;

  constructor(db: Database, mostEntries: number) {
    this.#db = db;
    this.#mostEntries = mostEntries;
  }

  get full(): boolean {
    return this.#entries.length >= this.#mostEntries || this.#heldBytes >= 32 << 20;
  }

  add(entry: Entry): void {
    this.#entries.push(entry);
    this.#heldBytes += entry.bytes?.length ?? 0;
    if (typeof entry.message !== 'number') this.#heldBytes += entry.message.links.length;
  }

  /** Nothing more will be found in the container. Unless it was read `whole`, it stays incomplete. */
  end(container: OpenContainer, whole: boolean): void {
    this.#ending.push({ container, whole });
  }

  /** Returns the entries that it wrote. */
  flush(): Entry[] {
    const entries = this.#entries;
    this.#entries = [];
    this.#heldBytes = 0;
    if (entries.length === 0 && this.#ending.length === 0) return entries;
    this.#db.transaction(() => {
      for (const entry of entries) this.#write(entry);
      this.#ending = this.#ending.filter(({ container, whole }) => {
        if (container.unwritten > 0) return true;
        endContainer(this.#db, this.#idOf(container), container.generation, whole);
        return false;
      });
    });
    return entries;
  }

  #idOf(container: OpenContainer): number {
    if (container.id === undefined) {
      container.id = beginContainer(this.#db, container.sourceId, container);
      this.containerIds.push(container.id);
    }
    return container.id;
  }

  #write({ key, message, places, bytes }: Entry): void {
    const id = typeof message === 'number' ? message : saveMessage(this.#db, key, message);
    for (const { container, location } of places) {
      if (!saveLocation(this.#db, this.#idOf(container), container.generation, id, location)) {
        throw new UserError('Another program removed mail from the database. Scan again.');
      }
      container.unwritten--;
    }
    if (bytes) keepMessage(this.#db, id, bytes, true);
  }
}
