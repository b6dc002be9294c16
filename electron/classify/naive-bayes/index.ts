import { readFile } from 'node:fs/promises';
import * as v from 'valibot';
import { labels } from '../../contracts/analysis.ts';
import type { Classifier } from '../../contracts/model.ts';
import { findHighlights } from '../highlights.ts';
import { damagedPack, packPath, packSettings, type Pack } from '../pack.ts';
import { NaiveBayes } from './model.ts';
import { countedTerms } from './terms.ts';

/** One line a term: the stem, then its count under each label, separated by tabs. */
export const countsFile = 'counts.tsv';

const count = v.pipe(v.number(), v.minValue(0));
const settingsSchema = v.object({
  smoothing: v.pipe(v.number(), v.gtValue(0)),
  messages: v.object({ legitimate: v.pipe(count, v.gtValue(0)), spam: count, phishing: count }),
});

async function readModel(pack: Pack): Promise<NaiveBayes> {
  const { smoothing, messages } = packSettings(pack, settingsSchema);
  const model = new NaiveBayes(smoothing);
  Object.assign(model.messages, messages);
  for (const line of (await readFile(packPath(pack, countsFile), 'utf8')).trim().split('\n')) {
    const [term, ...counts] = line.split('\t');
    for (const [index, label] of labels.entries()) {
      const times = Number(counts[index]);
      if (!(times >= 0)) throw damagedPack(pack.folder, `${countsFile} lacks a count`);
      model.count(term!, label, times);
    }
  }
  return model;
}

export async function load(pack: Pack): Promise<Omit<Classifier, 'version'>> {
  const model = await readModel(pack);
  return {
    provider: 'cpu',
    async read(message) {
      const terms = countedTerms(message).filter(({ stem }) => model.counts.has(stem));
      const scores = model.scores(terms.map(({ stem }) => stem));
      if (scores.legitimate >= 0.9) return { scores, highlights: [] };
      const label = scores.phishing >= scores.spam ? 'phishing' : 'spam';
      const pulls = terms.map(
        ({ stem }) => model.logLikelihood(stem, label) - model.logLikelihood(stem, 'legitimate'),
      );
      return { scores, highlights: findHighlights(terms, pulls) };
    },
    async close() {},
  };
}
