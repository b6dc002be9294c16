import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { vocabularyFile } from '../../../electron/classify/auto/index.ts';
import { createTokeniser, type Wording } from '../../../electron/classify/auto/tokeniser.ts';
import { wordMark, type Vocabulary } from '../../../electron/classify/auto/unigram.ts';
import { normalise } from '../../../electron/parse/normalise.ts';
import { seededRandom, type Random } from '../../../electron/report/disguise/random.ts';
import type { Run } from '../recipe.ts';
import { guessLanguage } from './language.ts';
import { readMail, type Mail } from './mail.ts';
import { scrub, vary } from './vary.ts';
import { chooseVocabulary } from './vocabulary.ts';
import { dealFolds, targets, weigh, type Weighed } from './weights.ts';
import { fillIn, readTemplates, writtenSource } from './written.ts';

/** What is known of a row of the examples that gets scored. */
export type Origin = Pick<Mail, 'source' | 'label' | 'place'> & { row: number };

interface Example extends Weighed {
  fold: number;
  scored: boolean;
}

/** About this many varied copies are shared out by weight. */
const copies = 45_000;
const mostCopies = 12;
/** The share of a collected message's weight that stays with it as it came. */
const plainShare = 0.4;
/** A little more than the models read, as training cuts some off the start. */
const storedTokens = 224;

function toWording({ subject, body }: Mail): Wording {
  return { subject: normalise(subject), body: normalise(body.slice(0, 2500)), attachments: [] };
}

function* wordings(items: Weighed[]): Generator<[Wording, number]> {
  for (const { mail, weight } of items) if (weight > 0) yield [toWording(mail), weight];
}

function instance({ mail, language }: Weighed, random: Random): Mail {
  if (mail.source !== writtenSource) return mail;
  const [subject, body] = fillIn(`${mail.subject}\0${mail.body}`, language, random).split('\0');
  return { ...mail, subject: subject!, body: body! };
}

function multiply(items: Weighed[], folds: number, random: Random): Example[] {
  const foldOf = dealFolds(items, folds);
  const fillers = items
    .filter(({ mail }) => mail.label === 'legitimate' && /^(?:list-|enron)/.test(mail.source))
    .map(({ mail }) => mail);
  if (fillers.length === 0) fillers.push({ ...items[0]!.mail, body: '' });

  return items.flatMap((item) => {
    const { mail, language, weight } = item;
    const fold = foldOf(mail.source);
    const count = Math.min(mostCopies, Math.floor(weight * copies + random.below(100) / 100));
    const kept = count === 0 ? weight : weight * (mail.place ? plainShare : 1 / (count + 1));
    const varied = Array.from({ length: count }, () => ({
      mail: vary(instance(item, random), language, fillers, random),
      weight: (weight - kept) / count,
      scored: false,
    }));
    const plain = { mail: instance(item, random), weight: kept, scored: !!mail.place };
    return [plain, ...varied].map((example) => ({ ...example, language, fold }));
  });
}

/** Writes the vocabulary, the token ids and their labels into the run's folder. */
export async function writeExamples(run: Run, folds: number): Promise<void> {
  const random = seededRandom(run.seed);
  const collected = (await readMail(run.data)).map((mail) => ({
    mail: scrub(mail, random),
    language: guessLanguage(`${mail.subject} ${mail.body}`),
    weight: 1,
  }));
  const written = readTemplates().map(({ language, ...mail }) => ({ mail, language, weight: 1 }));
  const items = [...collected, ...written];
  weigh(items);
  const examples = multiply(items, folds, random);

  await run.python('auto.base', 'pieces', run.work);
  const base = await readFile(join(run.work, 'base-vocabulary.json'), 'utf8');
  const plain = items.map((item) => ({ ...item, mail: instance(item, random) }));
  const { rows, ...vocabulary } = chooseVocabulary(JSON.parse(base) as Vocabulary, wordings(plain));

  // Mail to measure on has no weight, and lies in the fold that only the shipped models score.
  for (const mail of run.settings.measure ? await readMail([run.settings.measure]) : []) {
    examples.push({ mail, language: '', weight: 0, fold: folds, scored: true });
  }
  const tokenise = createTokeniser(vocabulary);
  const ids = examples.map(({ mail }) =>
    Uint16Array.from(tokenise(toWording(mail), storedTokens).ids),
  );
  const origins = examples.flatMap(({ mail: { source, label, place }, scored }, row): Origin[] =>
    scored ? [{ row, source, label, place }] : [],
  );
  const columns = {
    lengths: ids.map(({ length }) => length),
    targets: examples.map(({ mail }) => targets[mail.label]),
    weights: examples.map(({ weight }) => +(weight * copies).toPrecision(3)),
    folds: examples.map(({ fold }) => fold),
    scored: examples.map(({ scored }) => Number(scored)),
    written: examples.flatMap(({ mail }, row) => (mail.source === writtenSource ? [row] : [])),
    link: vocabulary.pieces.indexOf(`${wordMark}http`),
  };
  const files = {
    [vocabularyFile]: vocabulary,
    'base-rows.json': rows,
    'examples.json': columns,
    'origins.json': origins,
  };
  for (const [name, value] of Object.entries(files)) {
    await writeFile(join(run.work, name), JSON.stringify(value));
  }
  await writeFile(join(run.work, 'tokens.bin'), ids);
  await run.python('auto.base', 'weights', run.work);
  console.error(
    `Wrote ${examples.length} examples, ${written.length} templates among their sources.`,
  );
}
