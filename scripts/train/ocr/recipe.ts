import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { UserError } from '../../../electron/contracts/errors.ts';
import { seededRandom } from '../../../electron/report/disguise/random.ts';
import { readMail } from '../auto/mail.ts';
import { fillIn, readTemplates } from '../auto/written.ts';
import { choosePlan } from '../plan.ts';
import { userPath, type Recipe, type Run } from '../recipe.ts';

const full = {
  pages: 40_000,
  finder_steps: 16_000,
  finder_batch: 24,
  speller_steps: 36_000,
  speller_batch: 256,
};
const short = {
  pages: 10_000,
  finder_steps: 8000,
  finder_batch: 6,
  speller_steps: 36_000,
  speller_batch: 32,
};
const trial = { pages: 24, finder_steps: 4, finder_batch: 2, speller_steps: 4, speller_batch: 8 };

const passageLength = 400;
const passagesASource = 600;
const usesOfATemplate = 4;

/** Passages of mail in Latin letters, for the pages to say. */
async function writeTexts({ data, work, seed }: Run): Promise<void> {
  const random = seededRandom(seed);
  const sources = Map.groupBy(await readMail(data), ({ source, label }) => source + label);
  const bodies = [...sources.values()].flatMap((mail) =>
    mail.slice(0, passagesASource).map(({ body }) => body),
  );
  for (const { body, language } of readTemplates()) {
    for (let use = 0; use < usesOfATemplate; use++) bodies.push(fillIn(body, language, random));
  }
  const passages = bodies
    .map((body) => body.replace(/\s+/g, ' ').trim().slice(0, passageLength).toWellFormed())
    .filter((passage) => passage.length > 40 && !/[^\P{L}\p{Script=Latin}]/u.test(passage));
  await writeFile(join(work, 'texts.json'), JSON.stringify([...new Set(passages)]));
}

export const recipe: Recipe = {
  presets: {
    short: 'draws 10,000 pages (2.6 GB) and fits both networks; about 40 minutes on one core',
    full: 'draws 40,000 pages (10 GB) and fits both networks; wants a GPU',
    trial: 'four steps of each, to check the set-up; the networks are useless',
  },
  home: 'resources/ocr',
  async train(run) {
    const plan = choosePlan(run, { short, full, trial }, ['fonts']);
    if (!run.settings.fonts) throw new UserError('Name a folder of fonts: --set fonts=FOLDER.');
    const fonts = userPath(run.settings.fonts);
    await writeFile(
      join(run.work, 'plan.json'),
      JSON.stringify({ ...plan, fonts, seed: run.seed }),
    );
    await writeTexts(run);
    await run.python('ocr.pages', run.work);
    for (const network of ['finder', 'speller']) await run.python('ocr.fit', run.work, network);
    await run.python('ocr.export', run.work, run.out);
  },
};
