import type { Message } from '../contracts/message.ts';
import type { Classifier } from '../contracts/model.ts';
import { findHighlights, type Places } from './highlights.ts';
import type { Session } from './session.ts';

/** A message as a model reads it. */
export interface Tokens {
  ids: number[];
  /** Most mail has nothing to highlight, and is never asked. */
  findPlaces: () => Places;
}

/** Text that a model is this sure of has nothing worth pointing at. */
const plainlyLegitimate = 0.9;

/**
 * Joins a tokeniser to a graph that takes `ids` (int32, 1 × n) and gives `probabilities`
 * (legitimate, spam, phishing) and `attributions` (1 × n, positive away from legitimate).
 */
export function tokenModel(
  session: Session,
  tokenise: (message: Message) => Tokens,
): Omit<Classifier, 'version'> {
  return {
    provider: session.provider,
    fallbackReason: session.fallbackReason,
    batches: session.batches,
    async read(message) {
      const { ids, findPlaces } = tokenise(message);
      const { probabilities, attributions } = await session.run({
        ids: { data: new Int32Array(ids), dims: [1, ids.length] },
      });
      const [legitimate = 0, spam = 0, phishing = 0] = probabilities!;
      return {
        scores: { legitimate, spam, phishing },
        highlights:
          legitimate < plainlyLegitimate ? findHighlights(findPlaces(), attributions!) : [],
      };
    },
    close: () => session.close(),
  };
}
