import { extname } from 'node:path';
import { UserError } from '../../contracts/errors.ts';
import type { Evaluation } from '../../contracts/evaluation.ts';
import { evaluateOutcomes } from '../../report/evaluation/index.ts';
import { evaluationPage } from '../../report/evaluation/page.ts';
import { Analyser, type AnalyserOptions } from '../analyser.ts';
import { checkWritable, writeWhole } from '../exports/write-whole.ts';
import { readOutcomes } from './outcomes.ts';

export { evaluationText } from '../../report/evaluation/text.ts';

export interface EvaluationOptions extends Omit<AnalyserOptions, 'model'> {
  models: string[];
  disguises: boolean;
  /** Where to write the page. */
  out?: string;
}

export async function evaluate(
  folder: string,
  { models, disguises, out, ...options }: EvaluationOptions,
): Promise<Evaluation[]> {
  // Mistakes are reported first, since a large model can take hours.
  if (out !== undefined) {
    if (!/^\.html?$/i.test(extname(out)))
      throw new UserError(`${out}: The page's name must end in .html.`);
    await checkWritable(out);
  }
  const analysers = models.map((model) => new Analyser({ ...options, model }));

  const evaluations: Evaluation[] = [];
  for (const [index, analyser] of analysers.entries()) {
    const outcomes = await readOutcomes(analyser, folder, disguises).finally(() =>
      analyser.close(),
    );
    evaluations.push(evaluateOutcomes(models[index]!, outcomes));
  }
  if (out !== undefined) await writeWhole(out, evaluationPage(folder, evaluations));
  return evaluations;
}
