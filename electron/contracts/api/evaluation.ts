import * as v from 'valibot';
import type { Evaluation } from '../evaluation.ts';

export const evaluationRequests = {
  /** Scores each model on a labelled folder, with no mailbox context, and stores nothing. */
  'evaluation.run': v.strictObject({
    path: v.string(),
    models: v.pipe(v.array(v.string()), v.minLength(1)),
    disguises: v.boolean(),
  }),
};

export interface EvaluationReplies {
  'evaluation.run': Evaluation[];
}
