import type { QuarantineOutcome } from '../../contracts/api/accounts.ts';
import { errorMessage } from '../../contracts/errors.ts';
import type { Location } from '../../contracts/source.ts';
import { roleFlags } from '../../sources/imap/batches.ts';
import type { ServerFolder } from '../../sources/imap/folders.ts';
import { moveMessages, type Place } from '../../sources/imap/move.ts';
import { readPointer, writePointer } from '../../sources/imap/pointer.ts';
import type { Session } from '../../sources/imap/session.ts';
import { folderUrl } from '../../sources/imap/url.ts';
import { addLocation, deleteLocations } from '../../store/accounts/locations.ts';
import { findCached } from '../../store/analyses.ts';
import type { Database } from '../../store/database.ts';
import { readLocations } from '../../store/records.ts';

/** One copy of a message, on its way from where it lies. */
export interface Journey extends Place {
  sha256: string;
  /** Writes the log, and returns the entry's id. */
  record(arrival: Place): number;
}

/** Moves mail on one account's server, and makes the stored locations follow. */
export class Mover {
  readonly session: Session;
  readonly outcome: QuarantineOutcome = { entries: [], problems: [] };
  readonly #db: Database;
  readonly #sourceId: number;

  constructor(db: Database, sourceId: number, session: Session) {
    this.#db = db;
    this.#sourceId = sourceId;
    this.session = session;
  }

  /** The message's stored locations in this account. */
  copiesOf(sha256: string): Location[] {
    const id = findCached(this.#db, sha256)?.id;
    return (id === undefined ? [] : readLocations(this.#db, id)).filter(
      ({ path, folder }) => path === folderUrl(this.session.settings, folder),
    );
  }

  /** A folder that fails does not stop the others. */
  async move(journeys: Journey[], target: ServerFolder, folders: ServerFolder[]): Promise<void> {
    const groups = Map.groupBy(journeys, ({ uidValidity, folder }) => `${uidValidity} ${folder}`);
    for (const group of groups.values()) {
      // Mail never leaves the folder of all mail: moving it only adds a label.
      const leaves = folders.find(({ path }) => path === group[0]!.folder)?.role !== 'all';
      await this.#moveFromFolder(group, target, leaves).catch((error: unknown) =>
        this.outcome.problems.push(errorMessage(error)),
      );
    }
  }

  async #moveFromFolder(journeys: Journey[], target: ServerFolder, leaves: boolean): Promise<void> {
    const origin = journeys[0]!;
    const waiting = new Map(journeys.map((journey) => [journey.uid, journey]));
    const uids = [...waiting.keys()].filter((uid) => uid > 0);
    for await (const moved of moveMessages(this.session, origin, uids, target.path)) {
      this.#db.transaction(() => {
        for (const [uid, arrival] of moved) {
          const journey = waiting.get(uid);
          if (!journey) continue;
          waiting.delete(uid);
          this.outcome.entries.push(journey.record(arrival));
          if (leaves && arrival.uid > 0) this.#follow(journey, arrival, target);
        }
      });
    }
    if (waiting.size === 0) return;
    const some = waiting.size === 1 ? 'One message was' : `${waiting.size} messages were`;
    this.outcome.problems.push(`${some} no longer in “${origin.folder}”.`);
  }

  /** So that the next sync need not fetch the message again. */
  #follow(journey: Journey, { folder, uidValidity, uid }: Place, target: ServerFolder): void {
    const old = this.copiesOf(journey.sha256).find(
      (copy) => copy.folder === journey.folder && copy.index === journey.uid,
    );
    if (!old) return;
    deleteLocations(this.#db, this.#sourceId, old.path, [old.index]);
    addLocation(this.#db, this.#sourceId, findCached(this.#db, journey.sha256)!.id, {
      path: folderUrl(this.session.settings, folder),
      index: uid,
      pointer: writePointer({ ...readPointer(old.pointer), uidValidity }),
      folder,
      labels: old.labels,
      flags: roleFlags(target),
    });
  }
}
