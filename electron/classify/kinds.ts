import type { Classifier, Hardware } from '../contracts/model.ts';
import type { Pack } from './pack.ts';

export interface LoadOptions {
  hardware: Hardware;
}

/** The code behind one kind of pack. The pack's files have been verified when `load` is called. */
export interface Kind {
  load(pack: Pack, options: LoadOptions): Promise<Omit<Classifier, 'version'>>;
}

/** Imported on demand, so that a command pays only for the kinds that it runs. */
export const kinds: Record<string, () => Promise<Kind>> = {
  auto: () => import('./auto/index.ts'),
  cnn: () => import('./cnn/index.ts'),
  'naive-bayes': () => import('./naive-bayes/index.ts'),
  pretrained: () => import('./pretrained/index.ts'),
};
