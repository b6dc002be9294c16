import { labels, type Label } from '../../contracts/analysis.ts';
import {
  disguiseKinds,
  exampleLabels,
  type DisguiseKind,
  type Evaluation,
  type Example,
  type Outcome,
} from '../../contracts/evaluation.ts';
import {
  isWarning,
  noVerdicts,
  type Verdict,
  type VerdictCounts,
} from '../../contracts/judgement.ts';
import { curvesOf, figuresOf, type Trial } from './figures.ts';
import { headlineFigures, isPhishing } from './headline.ts';

const errorsListed = 25;

/** Spam is left out: a warning on it is neither a catch nor a false alarm. */
function warningTrials(outcomes: Outcome[], disguise?: DisguiseKind): Trial[] {
  return outcomes
    .filter(({ label }) => isPhishing(label) || label === 'legitimate')
    .map((outcome) => {
      const { verdict, scores } = (disguise && outcome.disguised[disguise]) || outcome;
      return {
        positive: isPhishing(outcome.label),
        flagged: isWarning(verdict),
        score: scores.phishing,
      };
    });
}

function countVerdicts(outcomes: Outcome[]): VerdictCounts {
  const counts = noVerdicts();
  for (const { verdict } of outcomes) counts[verdict]++;
  return counts;
}

function threeClassFigures(all: Outcome[]): Pick<Evaluation, 'classes' | 'threeClassAccuracy'> {
  const outcomes = all.filter(({ label }) => label !== 'prize');
  const truth = ({ label }: Outcome): string => (isPhishing(label) ? 'phishing' : label);
  const answer = ({ verdict }: Outcome): Verdict => (isWarning(verdict) ? 'phishing' : verdict);
  const trials = (label: Label): Trial[] =>
    outcomes.map((outcome) => ({
      positive: truth(outcome) === label,
      flagged: answer(outcome) === label,
      score: outcome.scores[label],
    }));
  const right = outcomes.filter((outcome) => truth(outcome) === answer(outcome)).length;
  return {
    classes: Object.fromEntries(
      labels
        .filter((label) => outcomes.some((outcome) => truth(outcome) === label))
        .map((label) => [label, { ...figuresOf(trials(label)), ...curvesOf(trials(label)) }]),
    ),
    threeClassAccuracy: outcomes.length ? right / outcomes.length : null,
  };
}

function bySource(outcomes: Outcome[]): Evaluation['sources'] {
  return [...Map.groupBy(outcomes, ({ source }) => source)]
    .map(([source, members]) => ({
      source,
      messages: members.length,
      verdicts: countVerdicts(members),
      ...figuresOf(warningTrials(members)),
    }))
    .sort((a, b) => a.source.localeCompare(b.source, 'en'));
}

function byDisguise(outcomes: Outcome[], plainRecall: number): Evaluation['disguises'] {
  return disguiseKinds
    .filter((disguise) => outcomes.some(({ disguised }) => disguised[disguise]))
    .map((disguise) => {
      const figures = figuresOf(warningTrials(outcomes, disguise));
      return { disguise, recallLost: plainRecall - (figures.recall ?? 0), ...figures };
    });
}

function worst(errors: Outcome[], confidence: (outcome: Outcome) => number): Example[] {
  return errors
    .toSorted((a, b) => confidence(b) - confidence(a))
    .slice(0, errorsListed)
    .map(({ channel: _channel, delivered: _delivered, disguised: _disguised, ...rest }) => rest);
}

export function evaluateOutcomes(model: string, outcomes: Outcome[]): Evaluation {
  const trials = warningTrials(outcomes);
  const figures = figuresOf(trials);
  const byLabel = Object.groupBy(outcomes, ({ label }) => label);
  return {
    model,
    ...figures,
    messages: outcomes.length,
    headline: headlineFigures(outcomes),
    verdictsByLabel: Object.fromEntries(
      exampleLabels.flatMap((label) =>
        byLabel[label] ? [[label, countVerdicts(byLabel[label])]] : [],
      ),
    ),
    curves: curvesOf(trials),
    ...threeClassFigures(outcomes),
    sources: bySource(outcomes),
    disguises: byDisguise(outcomes, figures.recall ?? 0),
    worstMisses: worst(
      outcomes.filter(({ label, verdict }) => isPhishing(label) && !isWarning(verdict)),
      ({ scores }) => -scores.phishing,
    ),
    worstFalseAlarms: worst(
      outcomes.filter(({ label, verdict }) => label === 'legitimate' && isWarning(verdict)),
      ({ scores }) => scores.phishing,
    ),
  };
}
