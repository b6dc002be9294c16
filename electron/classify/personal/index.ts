import { labels, type Analysis, type Label } from '../../contracts/analysis.ts';
import type { Cue } from '../../contracts/cue.ts';
import { cueDefinitions } from '../../contracts/cues/index.ts';
import type { Circumstances } from '../../contracts/judgement.ts';
import type { Lesson, Profile } from '../../contracts/learning.ts';
import { NaiveBayes } from '../naive-bayes/model.ts';
import { profileOf } from './profile.ts';
import { ResemblanceIndex } from './resemblance.ts';

export { profileOf } from './profile.ts';
export { sketchOf, sketchSearch } from './sketch.ts';

const smoothing = 0.05;
const vocabulary = 20_000;
/** Turns evidence a term into log-odds: about 13 for a copy, which overturns nearly any verdict. */
const strength = 4.5;
/** The nearest corrections count for far more than distant ones. */
const nearness = 4;
const alarmingPrior = 3;
const vouchingPrior = -2;

/**
 * Phishing copies good mail word for word, so words alone carry a correction in neither direction.
 * "Legitimate" reaches only the same sender, and forgives no alarming cue that the user did not see.
 * The other labels do not reach a different sender who is vouched for.
 */
function reaches({ label, profile: taught }: Lesson, profile: Profile, cues: Cue[]): boolean {
  const sameSender = taught.sender === profile.sender;
  const prior = (id: Cue['id']): number => cueDefinitions[id]?.prior ?? 0;
  if (label !== 'legitimate')
    return sameSender || cues.every(({ id }) => prior(id) > vouchingPrior);
  return (
    sameSender &&
    (profile.confirmed || profile.hosts.every((host) => taught.hosts.includes(host))) &&
    profile.cues.every((id) => prior(id) < alarmingPrior || taught.cues.includes(id))
  );
}

/**
 * Locally weighted naive Bayes: each message is scored by a model of the corrections that resemble
 * it. A correction, right or wrong, so changes nothing but its own neighbourhood.
 */
export class PersonalLayer {
  readonly #lessons: Lesson[];
  readonly #index: ResemblanceIndex<string>;

  constructor(lessons: Lesson[]) {
    this.#lessons = lessons;
    this.#index = new ResemblanceIndex(
      lessons.map(({ label, profile }) => ({ label, terms: profile.terms })),
    );
  }

  opinion(analysis: Analysis, mailboxCues: Cue[] = []): Circumstances['personal'] {
    if (this.#lessons.length === 0) return undefined;
    const profile = profileOf(analysis);
    const cues = [...analysis.cues, ...mailboxCues];
    const neighbours = this.#index
      .find(profile.terms)
      .map(({ index, resemblance }) => ({
        ...this.#lessons[index]!,
        weight: resemblance ** nearness,
      }))
      .filter((lesson) => reaches(lesson, profile, cues));
    if (neighbours.length === 0) return undefined;

    // Each label's weights sum to 1, so marking a hundred copies says no more than marking one.
    const model = new NaiveBayes(smoothing, vocabulary);
    for (const [label, group] of Map.groupBy(neighbours, (lesson) => lesson.label)) {
      const total = group.reduce((sum, { weight }) => sum + weight, 0);
      for (const lesson of group) model.learn(label, lesson.profile.terms, lesson.weight / total);
    }
    const evidence = (label: Label): number => {
      const sum = profile.terms.reduce((all, term) => all + model.logLikelihood(term, label), 0);
      return strength * Math.max(0, sum / profile.terms.length + Math.log(vocabulary));
    };
    const [legitimate, spam] = [evidence('legitimate'), evidence('spam')];
    // A slight likeness to spam says that a message is unwanted, and must not argue away a warning.
    const phishing = Math.max(evidence('phishing'), Math.min(spam * 0.9, 2));
    return { phishing: phishing - legitimate, spam: spam - legitimate };
  }

  /** The words that set each label's corrections apart, for the user to inspect. */
  typicalWords(most: number): { label: Label; words: string[] }[] {
    const model = new NaiveBayes(smoothing, vocabulary);
    for (const { label, profile } of this.#lessons) model.learn(label, profile.words);
    return labels.map((label) => ({ label, words: model.typicalTerms(label, most) }));
  }
}
