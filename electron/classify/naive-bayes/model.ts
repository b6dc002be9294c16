import { labels, type Label, type Scores } from '../../contracts/analysis.ts';

export type ByLabel = Record<Label, number>;

const zeros = (): ByLabel => ({ legitimate: 0, spam: 0, phishing: 0 });

/** Multinomial naive Bayes is nothing but counts, so it can learn one message at a time. */
export class NaiveBayes {
  readonly messages = zeros();
  readonly counts = new Map<string, ByLabel>();
  readonly #totals = zeros();
  readonly #smoothing: number;
  readonly #vocabulary: number | undefined;

  /** `vocabulary` is the number of possible terms, where it exceeds the number seen. */
  constructor(smoothing: number, vocabulary?: number) {
    this.#smoothing = smoothing;
    this.#vocabulary = vocabulary;
  }

  count(term: string, label: Label, times: number): void {
    let counts = this.counts.get(term);
    if (!counts) this.counts.set(term, (counts = zeros()));
    counts[label] += times;
    this.#totals[label] += times;
  }

  learn(label: Label, terms: Iterable<string>, weight = 1): void {
    this.messages[label] += weight;
    for (const term of terms) this.count(term, label, weight);
  }

  /** log P(term | label). A label with no messages finds every term equally likely. */
  logLikelihood(term: string, label: Label): number {
    const count = this.counts.get(term)?.[label] ?? 0;
    const vocabulary = this.#vocabulary ?? this.counts.size;
    return Math.log(
      (count + this.#smoothing) / (this.#totals[label] + this.#smoothing * vocabulary),
    );
  }

  /** Terms outside the vocabulary are passed over, and a label never seen scores 0. */
  scores(terms: string[]): Scores {
    const known = terms.filter((term) => this.counts.has(term));
    const logs = labels.map((label) =>
      known.reduce(
        (sum, term) => sum + this.logLikelihood(term, label),
        Math.log(this.messages[label]),
      ),
    );
    const shares = logs.map((log) => Math.exp(log - Math.max(...logs)));
    const total = shares.reduce((sum, share) => sum + share);
    const [legitimate = 0, spam = 0, phishing = 0] = shares.map((share) => share / total);
    return { legitimate, spam, phishing };
  }

  /** The terms that do most to set a label apart: common in it, and rare in the likeliest other. */
  typicalTerms(label: Label, most: number): string[] {
    const others = labels.filter((other) => other !== label && this.messages[other] > 0);
    const weighed = [...this.counts].flatMap(([term, counts]) => {
      const rivals = others.map((other) => this.logLikelihood(term, other));
      const lead = rivals.length > 0 ? this.logLikelihood(term, label) - Math.max(...rivals) : 1;
      const weight = counts[label] * lead;
      return weight > 0 ? [{ term, weight }] : [];
    });
    weighed.sort((a, b) => b.weight - a.weight || (a.term < b.term ? -1 : 1));
    return weighed.slice(0, most).map(({ term }) => term);
  }
}
