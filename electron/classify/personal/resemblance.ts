/** The cosine between two messages' sets of terms at which one starts to say something of the other. */
const leastResemblance = 0.3;
/** "Hello" resembles too much. */
const fewestShared = 5;

/** Finds, among some sets of terms, those that resemble another. */
export class ResemblanceIndex<Term> {
  readonly #holders = new Map<Term, number[]>();
  readonly #sizes: number[];
  readonly #shared: Uint16Array;

  constructor(sets: Term[][]) {
    this.#sizes = sets.map(({ length }) => length);
    this.#shared = new Uint16Array(sets.length);
    for (const [index, terms] of sets.entries()) {
      for (const term of new Set(terms)) {
        const holders = this.#holders.get(term);
        if (holders) holders.push(index);
        else this.#holders.set(term, [index]);
      }
    }
  }

  /** In the order of the sets. */
  find(terms: ArrayLike<Term>): { index: number; resemblance: number }[] {
    const touched: number[] = [];
    for (let at = 0; at < terms.length; at++) {
      const holders = this.#holders.get(terms[at]!);
      if (!holders) continue;
      for (const index of holders) if (this.#shared[index]!++ === 0) touched.push(index);
    }
    const found = [];
    for (const index of touched) {
      const shared = this.#shared[index]!;
      this.#shared[index] = 0;
      const resemblance = shared / Math.sqrt(terms.length * this.#sizes[index]!);
      if (shared >= fewestShared && resemblance >= leastResemblance)
        found.push({ index, resemblance });
    }
    return found.sort((a, b) => a.index - b.index);
  }
}
