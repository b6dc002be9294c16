import type { Filter, MessageRow } from '../../../electron/contracts/api/messages.ts';
import type { Loaded, MessageList } from './message-list.svelte.ts';

/** Which rows are chosen. It follows messages, not positions, since rows move during a scan. */
export class Selection {
  /** The position that the keyboard is on. */
  cursor = $state(0);
  /** Every match of the filter, held or not. */
  everything = $state(false);
  /** Counts the user's own moves, which the list scrolls to. */
  moves = $state(0);
  #rows = $state.raw(new Map<string, MessageRow>());
  #anchor = 0;
  #atCursor = '';
  #listing: Loaded['listing'] | undefined;
  readonly #list: MessageList;

  constructor(list: MessageList) {
    this.#list = list;
  }

  get rows(): MessageRow[] {
    return [...this.#rows.values()];
  }

  /** The row to read, when just one is chosen. */
  get only(): MessageRow | undefined {
    return this.#rows.size === 1 && !this.everything ? this.rows[0] : undefined;
  }

  /** Matches the chosen messages; a campaign's row stands for all its matches. */
  get filter(): Filter {
    const { rows } = this;
    const listed = this.#list.loaded?.listing.filter;
    if (listed && this.everything) return listed;
    if (listed && rows.some((row) => row.campaignSize > 1)) {
      return { ...listed, campaigns: rows.map((row) => row.campaign) };
    }
    return { sha256s: rows.map((row) => row.sha256) };
  }

  has(row: MessageRow): boolean {
    return this.everything || this.#rows.has(row.sha256);
  }

  async moveTo(index: number, { extend = false } = {}): Promise<void> {
    if (this.#list.total === 0) return;
    const to = Math.min(Math.max(index, 0), this.#list.total - 1);
    if (!extend) this.#anchor = to;
    const [first, last] = [Math.min(this.#anchor, to), Math.max(this.#anchor, to)];
    this.cursor = to;
    this.#atCursor = '';
    const move = ++this.moves;
    const rows = await this.#list.range(first, last);
    if (move !== this.moves) return;
    this.#atCursor = rows[to - first]?.sha256 ?? '';
    this.#choose(rows);
  }

  toggle(index: number): void {
    const row = this.#list.at(index);
    if (!row) return;
    const others = this.rows.filter(({ sha256 }) => sha256 !== row.sha256);
    this.#choose(this.#rows.has(row.sha256) && !this.everything ? others : [...others, row]);
    this.cursor = this.#anchor = index;
    this.#atCursor = row.sha256;
  }

  /** Moves on to the first row below that is not chosen, as after a decision. */
  advance(): Promise<void> {
    let next = this.cursor;
    while (this.#rows.has(this.#list.at(next)?.sha256 ?? '')) next++;
    return this.moveTo(this.everything ? 0 : next);
  }

  /** Brings the selection up to date with newly loaded rows. */
  follow({ listing, offset, rows, total, settled }: Loaded): void {
    if (listing !== this.#listing) {
      this.#listing = listing;
      this.cursor = this.#anchor = 0;
      this.#atCursor = '';
      this.#choose([]);
    }
    const fresh = new Map(rows.map((row) => [row.sha256, row]));
    const position = rows.findIndex(({ sha256 }) => sha256 === this.#atCursor);
    if (position >= 0) {
      this.#anchor += offset + position - this.cursor;
      this.cursor = offset + position;
    }
    const holdsAll = rows.length === total;
    this.#rows = new Map(
      this.rows
        .filter(({ sha256 }) => fresh.has(sha256) || !(holdsAll || this.cursor >= total))
        .map((row) => [row.sha256, fresh.get(row.sha256) ?? row]),
    );
    if (this.#rows.size === 0 && !this.everything && settled) void this.moveTo(this.cursor);
  }

  #choose(rows: MessageRow[]): void {
    this.#rows = new Map(rows.map((row) => [row.sha256, row]));
    this.everything = false;
  }
}
