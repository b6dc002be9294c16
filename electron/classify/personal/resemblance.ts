import type { Label } from '../../contracts/analysis.ts';

/**
 * The cosine between two messages' sets of terms at which a correction of one says something of the
 * other. Phishing imitates good mail, so a slight likeness to it would raise false alarms.
 */
const leastResemblance: Record<Label, number> = { phishing: 0.3, spam: 0.12, legitimate: 0.12 };
/** "Hello" resembles too much. */
export const fewestShared = 5;

interface Marked<Term> {
  label: Label;
  terms: Term[];
}

/** Finds, among marked messages, those that resemble another. */
export class ResemblanceIndex<Term> {
  readonly #marked: Marked<Term>[];
  readonly #holders = new Map<Term, number[]>();
  readonly #shared: Uint16Array;

  constructor(marked: Marked<Term>[]) {
    this.#marked = marked;
    this.#shared = new Uint16Array(marked.length);
    for (const [index, { terms }] of marked.entries()) {
      for (const term of new Set(terms)) {
        const holders = this.#holders.get(term);
        if (holders) holders.push(index);
        else this.#holders.set(term, [index]);
      }
    }
  }

  /** In the order of the marked messages. */
  find(terms: ArrayLike<Term>): { index: number; resemblance: number }[] {
    const touched: number[] = [];
    for (let at = 0; at < terms.length; at++) {
      const holders = this.#holders.get(terms[at]!);
      if (!holders) continue;
      for (const index of holders) if (this.#shared[index]!++ === 0) touched.push(index);
    }
    const found = [];
    for (const index of touched) {
      const [shared, marked] = [this.#shared[index]!, this.#marked[index]!];
      this.#shared[index] = 0;
      const resemblance = shared / Math.sqrt(terms.length * marked.terms.length);
      if (shared >= fewestShared && resemblance >= leastResemblance[marked.label]) {
        found.push({ index, resemblance });
      }
    }
    return found.sort((a, b) => a.index - b.index);
  }
}
