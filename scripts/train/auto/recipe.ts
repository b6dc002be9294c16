import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { copyFile, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { vocabularyFile } from '../../../electron/classify/auto/index.ts';
import type { Manifest } from '../../../electron/classify/manifest.ts';
import { sealPack } from '../../../electron/classify/pack.ts';
import { choosePlan } from '../plan.ts';
import type { Recipe, Run } from '../recipe.ts';
import { writeExamples } from './examples.ts';
import { reportScores } from './scores.ts';

/** The fields of `Plan` in plan.py. Any of them can be changed with `--set`. */
const full = {
  folds: 4,
  batch: 128,
  teacher_steps: 2000,
  teacher_rate: 6e-5,
  fast_steps: 6000,
  careful_steps: 6000,
  fold_share: 0.3,
  fast_tokens: 192,
  fast_hidden: 512,
  fast_width: 64,
  fast_filters: 128,
  careful_tokens: 128,
  careful_layers: 4,
  careful_inner: 1024,
};
type Plan = typeof full;

const plans: Record<string, Plan> = {
  full,
  short: {
    ...full,
    batch: 64,
    teacher_steps: 0,
    fast_hidden: 0,
    fast_steps: 8000,
    careful_steps: 3000,
    fold_share: 0.1,
  },
  trial: { ...full, folds: 0, batch: 8, teacher_steps: 4, fast_steps: 4, careful_steps: 4 },
};

/** `measure=FOLDER` scores more mail, `examples=keep` reuses the last ones, `fit=no` stops at them. */
const switches = ['measure', 'examples', 'fit'];

const stages = {
  fast: {
    title: 'Auto, fast stage',
    summary: 'A multilingual text CNN that reads every message.',
    files: ['model.onnx'],
  },
  careful: {
    title: 'Auto, careful stage',
    summary: 'A small multilingual transformer that reads the messages left in doubt.',
    files: ['model.onnx', 'model.gpu.onnx', 'weights.bin'],
  },
};

/** Checkpoints are named after the examples and the plan, so that stale ones are never resumed. */
async function writePlan({ work, seed }: Run, plan: Plan): Promise<string> {
  const hash = createHash('sha256').update(JSON.stringify([plan, seed]));
  for (const name of ['tokens.bin', 'examples.json']) hash.update(await readFile(join(work, name)));
  const checkpoints = `run-${hash.digest('hex').slice(0, 8)}`;
  await writeFile(join(work, 'plan.json'), JSON.stringify({ ...plan, seed, checkpoints }));
  return join(work, checkpoints);
}

async function writePacks(run: Run, plan: Plan, checkpoints: string): Promise<void> {
  for (const stage of ['fast', 'careful'] as const) {
    const { files, ...description } = stages[stage];
    const folder = `${run.out}-${stage}`;
    await run.python('auto.export', run.work, stage, folder);
    await copyFile(join(run.work, vocabularyFile), join(folder, vocabularyFile));
    const graph = await readFile(join(checkpoints, `graph-${stage}.json`), 'utf8');
    await sealPack(folder, [...files, vocabularyFile], {
      name: `auto-${stage}`,
      kind: 'auto',
      ...description,
      graph: JSON.parse(graph) as Manifest['graph'],
      settings: { tokens: plan[`${stage}_tokens`], trainedWith: { ...plan, seed: run.seed } },
    });
  }
  console.error(`Wrote auto-fast and auto-careful in ${dirname(run.out)}.`);
}

export const recipe: Recipe = {
  presets: {
    full: 'a teacher and both stages, five times over for out-of-fold scores; wants a GPU',
    short: 'both stages from the labels alone, with no teacher; about an hour on one core',
    trial: 'four steps of each, to check the set-up; the packs are useless',
  },
  async train(run) {
    const plan = choosePlan(run, plans, switches);
    if (run.settings.examples !== 'keep') await writeExamples(run, plan.folds);
    const checkpoints = await writePlan(run, plan);
    if (run.settings.fit === 'no') return;
    for (let fold = plan.folds; fold >= 0; fold--) {
      if (existsSync(join(checkpoints, `scores-${fold}.json`))) continue;
      await run.python('auto.fit', run.work, String(fold));
    }
    await reportScores(run.work, checkpoints, plan.folds);
    await writePacks(run, plan, checkpoints);
  },
};
