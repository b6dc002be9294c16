import { hash } from 'node:crypto';

/** With 8 probes, 20 bits a domain wrongly admit about one stranger in 7,000. */
const bitsPerDomain = 20;

/** A Bloom filter: a million domains in a few megabytes, usable as soon as the file is read. */
export class DomainFilter {
  readonly bits: Uint8Array;

  constructor(bits: Uint8Array) {
    this.bits = bits;
  }

  static of(domains: string[]): DomainFilter {
    const distinct = new Set(domains);
    const filter = new DomainFilter(new Uint8Array(Math.ceil((distinct.size * bitsPerDomain) / 8)));
    for (const domain of distinct) {
      for (const bit of filter.#probes(domain)) filter.bits[bit >> 3]! |= 1 << (bit & 7);
    }
    return filter;
  }

  has(domain: string): boolean {
    return this.#probes(domain).every((bit) => this.bits[bit >> 3]! & (1 << (bit & 7)));
  }

  #probes(domain: string): number[] {
    const digest = hash('sha256', domain, 'buffer');
    return [0, 4, 8, 12, 16, 20, 24, 28].map(
      (at) => digest.readUInt32LE(at) % (this.bits.length * 8),
    );
  }
}
