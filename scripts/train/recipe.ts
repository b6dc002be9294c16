import { resolve } from 'node:path';

/** npm runs scripts in the project's root, wherever the user typed the command. */
export const userPath = (path: string): string => resolve(process.env.INIT_CWD ?? '.', path);

/** One run of `npm run train -- NAME`. */
export interface Run {
  name: string;
  /** Labelled folders: `--data`, once for each. */
  data: string[];
  /** Where the pack goes: `--out`, or models/NAME. */
  out: string;
  /** For examples and checkpoints, kept between runs so that a run resumes: .cache/train/NAME. */
  work: string;
  seed: number;
  preset: string;
  /** Whatever `--set KEY=VALUE` gave. */
  settings: Record<string, string>;
  /** Runs `python -m MODULE ARGS` from scripts/train/, setting up the environment on first use. */
  python(module: string, ...args: string[]): Promise<void>;
}

/** How one model is trained: TypeScript writes the examples, Python fits and exports. */
export interface Recipe {
  /** What each preset runs. The first is the default. */
  presets: Record<string, string>;
  /** Where its result goes in the checkout, if not models/NAME. */
  home?: string;
  train(run: Run): Promise<void>;
}
