import type { Label } from './analysis.ts';

export interface NaiveBayesOptions {
  /** How many of the commonest stems are kept. */
  vocabulary: number;
  /** Train on as many messages of each label as the rarest has. */
  balanced: boolean;
}

export const defaultVocabulary = 20_000;

export interface NaiveBayesSummary {
  vocabulary: number;
  classes: { label: Label; messages: number; typical: string[] }[];
}
