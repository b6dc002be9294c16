import type {
  Filter,
  MessageReplies,
  MessageRow,
  Sort,
} from '../../../electron/contracts/api/messages.ts';
import { call } from '../../api/client.svelte.ts';
import { query, type Query } from '../../api/query.svelte.ts';
import { triage } from '../../state/navigation.svelte.ts';
import { Remembered } from '../../state/remembered.svelte.ts';
import { scanning } from '../../state/scanning.svelte.ts';

export const sort = new Remembered<Sort>('sort', 'worst');
export const grouped = new Remembered<boolean>('grouped', true);

const blockSize = 40;
const largestRequest = 1000;

export interface Listing {
  filter: Filter;
  sort: Sort;
  grouped: boolean;
}

export type Loaded = MessageReplies['messages.list'] & {
  listing: Listing;
  offset: number;
  /** Asked for while no scan ran, so its first row is truly the first. */
  settled: boolean;
};

/** The rows of the list. Only those around the part in view are held. */
export class MessageList {
  firstInView = $state(0);
  rowsInView = $state(0);
  readonly listing: Listing = $derived({
    filter: triage.filter,
    sort: sort.value,
    grouped: grouped.value && triage.filter.campaign === undefined,
  });
  readonly #offset = $derived(
    Math.max(0, Math.floor(this.firstInView / blockSize - 0.5)) * blockSize,
  );
  readonly #limit = $derived(blockSize * (2 + Math.ceil(Math.max(this.rowsInView, 1) / blockSize)));
  readonly #query: Query<Loaded>;

  constructor() {
    this.#query = query(async () => {
      const [listing, offset, limit] = [this.listing, this.#offset, this.#limit];
      const settled = !scanning.active;
      const reply = await call('messages.list', { ...listing, offset, limit });
      return { listing, offset, settled, ...reply };
    });
  }

  get loaded(): Loaded | undefined {
    return this.#query.value;
  }

  get error(): string {
    return this.#query.error;
  }

  get total(): number {
    return this.loaded?.total ?? 0;
  }

  at(index: number): MessageRow | undefined {
    return this.loaded?.rows[index - this.loaded.offset];
  }

  /** Rows `first` to `last` inclusive, asked of the engine if they are not held. */
  async range(first: number, last: number): Promise<MessageRow[]> {
    const { listing, offset, rows } = this.loaded!;
    if (this.at(first) && this.at(last)) return rows.slice(first - offset, last - offset + 1);
    const found: MessageRow[] = [];
    for (let from = first; from <= last; from += largestRequest) {
      const limit = Math.min(largestRequest, last - from + 1);
      found.push(...(await call('messages.list', { ...listing, offset: from, limit })).rows);
    }
    return found;
  }
}
