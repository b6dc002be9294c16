import type { Handlers } from '../../contracts/api/door.ts';
import type { EvaluationReplies, evaluationRequests } from '../../contracts/api/evaluation.ts';
import type { Core } from '../core.ts';

export function evaluationHandlers(
  core: Core,
): Handlers<typeof evaluationRequests, EvaluationReplies> {
  return {
    async 'evaluation.run'({ path, models, disguises }) {
      const { evaluate } = await import('./index.ts');
      return evaluate(path, { models, disguises, hardware: core.settings().hardware });
    },
  };
}
