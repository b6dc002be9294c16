import type { QuarantineOutcome } from '../../contracts/api/accounts.ts';
import { errorMessage, UserError } from '../../contracts/errors.ts';
import { formatAddress } from '../../contracts/message.ts';
import { findFolder, listFolders } from '../../sources/imap/folders.ts';
import { findPlaces, placeOf, prepareFolder } from '../../sources/imap/move.ts';
import {
  logMove,
  logRestore,
  unrestoredMoves,
  type Move,
} from '../../store/accounts/quarantine.ts';
import { readBriefRecord } from '../../store/records.ts';
import type { Core } from '../core.ts';
import { findStored } from '../messages/stored.ts';
import type { Accounts } from './accounts.ts';
import { Mover, type Journey } from './mover.ts';

/** Moves mail to a folder of the user's choice and back, and keeps the log. */
export class Quarantine {
  readonly #core: Core;
  readonly #accounts: Accounts;
  /** One move at a time, so that an undo finds what it undoes. */
  #turn: Promise<unknown> = Promise.resolve();

  constructor(core: Core, accounts: Accounts) {
    this.#core = core;
    this.#accounts = accounts;
  }

  move(accountId: number, sha256s: string[], folder: string): Promise<QuarantineOutcome> {
    const core = this.#core;
    return this.#withMover(accountId, async (mover) => {
      const target = await prepareFolder(mover.session, folder);
      if (target.role === 'sent') {
        throw new UserError(`Mail in “${target.path}” counts as your own. Choose another folder.`);
      }
      const copies = sha256s.flatMap((sha256) =>
        mover
          .copiesOf(sha256)
          .filter((location) => location.folder !== target.path)
          .map((location) => {
            const { row } = readBriefRecord(core.db, findStored(core, sha256).id)!;
            return { row, location };
          }),
      );
      if (copies.length === 0) {
        mover.outcome.problems.push(`Nothing is left to move to “${target.path}”.`);
      }

      const locations = copies.map(({ location }) => location);
      const places = await findPlaces(mover.session, locations);
      const journeys = copies.map(({ row: { sha256, from, subject } }, index): Journey => {
        const place = places[index]!;
        const move = { accountId, sha256, fromFolder: place.folder, toFolder: target.path };
        const record: Journey['record'] = ({ uidValidity, uid }) =>
          logMove(core.db, { ...move, uidValidity, uid }, formatAddress(from), subject);
        return { ...place, sha256, record };
      });
      await mover.move(journeys, target, await mover.session.run(listFolders));
    });
  }

  async undo(entries: number[]): Promise<QuarantineOutcome> {
    const moves = unrestoredMoves(this.#core.db, entries);
    const outcomes = await Promise.all(
      [...new Set(moves.map(({ accountId }) => accountId))].map((accountId) =>
        this.#withMover(accountId, (mover) => this.#restore(mover, accountId, entries)),
      ),
    );
    return {
      entries: outcomes.flatMap((outcome) => outcome.entries),
      problems: outcomes.flatMap((outcome) => outcome.problems),
    };
  }

  async #restore(mover: Mover, accountId: number, entries: number[]): Promise<void> {
    const { db } = this.#core;
    const folders = await mover.session.run(listFolders);
    const moves = unrestoredMoves(db, entries).filter((move) => move.accountId === accountId);

    function wayBack({ id, sha256, toFolder, uidValidity, uid }: Move & { id: number }): Journey {
      // If the folder was renumbered since, the last sync knows better than the log.
      const synced = mover.copiesOf(sha256).filter(({ folder }) => folder === toFolder);
      const places = synced.map(placeOf);
      const place = places.find((each) => each.uid === uid) ?? places[0];
      const record = (): number => {
        logRestore(db, id);
        return id;
      };
      return { ...(place ?? { folder: toFolder, uidValidity, uid }), sha256, record };
    }

    for (const [home, group] of Map.groupBy(moves, ({ fromFolder }) => fromFolder)) {
      const target = findFolder(folders, home) ?? (await prepareFolder(mover.session, home));
      await mover.move(group.map(wayBack), target, folders);
    }
  }

  #withMover(accountId: number, work: (mover: Mover) => Promise<void>): Promise<QuarantineOutcome> {
    const done = this.#turn.then(async () => {
      const account = this.#accounts.get(accountId);
      const source = this.#accounts.sourceAt(account.saved.url)!;
      const mover = new Mover(this.#core.db, source.id, account.connect());
      await work(mover).catch((error) => mover.outcome.problems.push(errorMessage(error)));
      mover.session.close();
      this.#core.changed();
      this.#core.emit({ type: 'accounts' });
      return mover.outcome;
    });
    this.#turn = done.catch(() => null);
    return done;
  }
}
