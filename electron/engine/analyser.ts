import type { Analysis } from '../contracts/analysis.ts';
import type { Judgement, Sensitivity } from '../contracts/judgement.ts';
import type { Hardware } from '../contracts/model.ts';
import { judge, unreadable } from '../judge/index.ts';
import type { Reading } from './analysis/jobs.ts';
import { chooseModels, type ModelChoice } from './analysis/models.ts';
import { Pool } from './workers/pool.ts';

/** A `FoundMessage` is one. */
export type Specimen = (Reading & { bytes: Uint8Array }) | { problem: string };

export interface Analysed<Found extends Specimen = Specimen> {
  found: Found;
  /** Null if the message is unreadable; `problem` then says why. */
  analysis: Analysis | null;
  problem: string;
  judgement: Judgement;
}

export interface AnalyserOptions {
  /** `auto`, the name of a pack, or a pack's folder. */
  model?: string;
  hardware?: Hardware;
  sensitivity?: Sensitivity;
  workers?: number;
}

/** Analyses and judges messages on their own: no database, no cache and no mailbox. */
export class Analyser {
  readonly #models: ModelChoice;
  readonly #sensitivity: Sensitivity | undefined;
  readonly #pool: Pool;

  constructor({ model = 'auto', hardware = 'auto', sensitivity, workers }: AnalyserOptions = {}) {
    this.#models = chooseModels(model, hardware);
    this.#sensitivity = sensitivity;
    this.#pool = new Pool({ workers });
  }

  async one<Found extends Specimen>(found: Found): Promise<Analysed<Found>> {
    const outcome = await this.#analyse(found);
    if ('problem' in outcome) {
      const { problem } = outcome;
      return { found, analysis: null, problem, judgement: unreadable(problem) };
    }
    const judgement = judge(outcome.value, { sensitivity: this.#sensitivity });
    return { found, analysis: outcome.value, problem: '', judgement };
  }

  /** Keeps the order of the messages, and reads only as far ahead as the workers need. */
  async *all<Found extends Specimen>(
    messages: AsyncIterable<Found> | Iterable<Found>,
  ): AsyncGenerator<Analysed<Found>> {
    const underWay: Promise<Analysed<Found>>[] = [];
    for await (const found of messages) {
      const result = this.one(found);
      // A failure is thrown when its turn comes.
      result.catch(() => {});
      underWay.push(result);
      if (underWay.length >= this.#pool.appetite) yield underWay.shift()!;
    }
    for (const result of underWay) yield result;
  }

  warmUp(): void {
    this.#pool.warmUp();
  }

  close(): Promise<void> {
    return this.#pool.close();
  }

  async #analyse(found: Specimen): Promise<{ value: Analysis } | { problem: string }> {
    if ('problem' in found) return found;
    const { bytes, channel, gaps, trustedServer, pasted } = found;
    const cascade = this.#models[channel];
    return this.#pool.run('analyse', bytes, { channel, gaps, trustedServer, pasted, cascade });
  }
}
