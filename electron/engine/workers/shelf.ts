interface Slab {
  memory: Uint8Array;
  used: number;
  /** Messages in it that are still needed. */
  holds: number;
}

export interface Shelved {
  bytes: Uint8Array;
  release: () => void;
}

const slabBytes = 1 << 20;

/**
 * Holds waiting messages in shared memory that is used again and again. Workers read them where they
 * lie, a lost worker loses none, and the garbage collector never sees them grow old.
 */
export class Shelf {
  readonly #free: Slab[] = [];
  #current: Slab | undefined;

  put(message: Uint8Array): Shelved {
    if (message.length > slabBytes) return { bytes: new Uint8Array(message), release: () => {} };
    const slab = this.#slabWithRoom(message.length);
    const bytes = slab.memory.subarray(slab.used, (slab.used += message.length));
    bytes.set(message);
    slab.holds++;
    return {
      bytes,
      release: () => {
        if (--slab.holds > 0) return;
        slab.used = 0;
        if (slab !== this.#current) this.#free.push(slab);
      },
    };
  }

  /** Lets go of the memory that is not in use. */
  tidy(): void {
    this.#free.length = 0;
  }

  #slabWithRoom(length: number): Slab {
    if (this.#current && this.#current.used + length <= slabBytes) return this.#current;
    return (this.#current = this.#free.pop() ?? {
      memory: new Uint8Array(new SharedArrayBuffer(slabBytes)),
      used: 0,
      holds: 0,
    });
  }
}
