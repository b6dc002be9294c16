import { chunkBytes, type Input } from '../input.ts';

/** A sliding view of a stream. Positions count from the start of the stream. */
export class Window {
  #chunks: AsyncIterator<Buffer> | Iterator<Buffer>;
  #room = Buffer.alloc(0);
  #held = this.#room;
  #start = 0;
  ended = false;
  /** Set if the stream broke off rather than ended. */
  failure: { error: unknown } | undefined;

  constructor(input: Input) {
    const chunks = input.chunks(0, true);
    this.#chunks =
      Symbol.asyncIterator in chunks ? chunks[Symbol.asyncIterator]() : chunks[Symbol.iterator]();
  }

  get end(): number {
    return this.#start + this.#held.length;
  }

  /** Reads on as far as `position`, or to the end. What lies before `keepFrom` may be dropped. */
  async reach(position: number, keepFrom: number): Promise<void> {
    while (this.end < position && !this.ended) {
      try {
        const next = await this.#chunks.next();
        if (next.done) this.ended = true;
        else this.#append(next.value, keepFrom);
      } catch (error) {
        this.ended = true;
        this.failure = { error };
      }
    }
  }

  #append(chunk: Buffer, keepFrom: number): void {
    if (this.#held.length + chunk.length > this.#room.length) {
      const kept = this.#held.subarray(Math.max(0, keepFrom - this.#start));
      const needed = kept.length + chunk.length;
      // Spare room keeps the copying linear while one long message builds up.
      if (needed * 1.25 > this.#room.length || needed * 8 + 4 * chunkBytes < this.#room.length) {
        this.#room = Buffer.allocUnsafeSlow(Math.ceil(needed * 1.5));
      }
      this.#start = this.end - kept.length;
      this.#held = this.#room.subarray(0, kept.copy(this.#room));
    }
    const length = this.#held.length;
    this.#held = this.#room.subarray(0, length + chunk.copy(this.#room, length));
  }

  /** The position of the next `needle` that is held, or -1. */
  indexOf(needle: Buffer, from: number): number {
    const index = this.#held.indexOf(needle, from - this.#start);
    return index < 0 ? -1 : index + this.#start;
  }

  /** Valid until the next `reach`. */
  bytes(from: number, to: number): Buffer {
    return this.#held.subarray(Math.max(0, from - this.#start), to - this.#start);
  }

  text(from: number, to: number): string {
    return this.bytes(from, to).toString('latin1');
  }

  async close(): Promise<void> {
    await this.#chunks.return?.();
  }
}
