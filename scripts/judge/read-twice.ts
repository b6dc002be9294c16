import { join } from 'node:path';
import { loadClassifier } from '../../electron/classify/index.ts';
import type { Analysis } from '../../electron/contracts/analysis.ts';
import { summarise } from '../../electron/engine/analysis/summary.ts';
import { modelsFolder } from '../../electron/engine/paths.ts';
import { examineLabelled, type Examined } from './examine.ts';

export type ReadTwice = Omit<Examined, 'message' | 'identity' | 'cues'> & { analysis: Analysis };

/** Analyses labelled mail with both stages of `auto`, whether or not it is in doubt. */
export async function* readTwice(folder: string): AsyncIterable<ReadTwice> {
  const fast = await loadClassifier(join(modelsFolder, 'auto-fast'), { hardware: 'cpu' });
  const careful = await loadClassifier(join(modelsFolder, 'auto-careful'), { hardware: 'cpu' });
  for await (const { message, identity, cues, ...labelling } of examineLabelled(folder)) {
    const analysis: Analysis = {
      summary: summarise(message),
      identity,
      cues,
      reading: await fast.read(message),
      secondReading: await careful.read(message),
      weighed: true,
      gaps: message.gaps,
      attached: [],
    };
    yield { ...labelling, analysis };
  }
}
