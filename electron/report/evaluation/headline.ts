import {
  disguiseKinds,
  disguiseTitles,
  type DisguiseKind,
  type ExampleLabel,
  type HeadlineFigure,
  type Outcome,
} from '../../contracts/evaluation.ts';
import { isWarning, type Verdict } from '../../contracts/judgement.ts';
import { pairedLossInterval, proportionInterval } from './intervals.ts';

/** All that the headline figures need, so that other tools can be scored on the same sets. */
export type HeadlineOutcome = Pick<
  Outcome,
  'source' | 'label' | 'channel' | 'delivered' | 'verdict' | 'disguised'
>;
type Member = (outcome: HeadlineOutcome) => boolean;
type Target = Omit<NonNullable<HeadlineFigure['target']>, 'met'>;

export function isPhishing(label: ExampleLabel): boolean {
  return label === 'phishing' || label === 'fraud';
}

/** Whether a mail server handled the message, as opposed to a template or a bare text. */
export function wasDelivered(bytes: Uint8Array): boolean {
  const [headers = ''] = new TextDecoder('latin1').decode(bytes).split(/\r?\n\r?\n/, 1);
  return /^(?:received|authentication-results):/im.test(headers);
}

const all =
  (...tests: Member[]): Member =>
  (outcome) =>
    tests.every((test) => test(outcome));
const not =
  (test: Member): Member =>
  (outcome) =>
    !test(outcome);

const phishing: Member = ({ label }) => isPhishing(label);
const genuine: Member = ({ label }) => label === 'legitimate';
const unwanted: Member = ({ label }) => label === 'spam' || label === 'prize';
const text: Member = ({ channel }) => channel === 'sms';
const delivered: Member = (outcome) => outcome.delivered && !text(outcome);
const headerless = all(not(delivered), not(text));
const list: Member = ({ source }) => source.startsWith('list-');
const template: Member = ({ source }) => source.startsWith('tpl-');

const atLeast = (value: number): Target => ({ bound: 'at least', value });
const atMost = (value: number): Target => ({ bound: 'at most', value });

interface HeadlineSet {
  title: string;
  member: Member;
  /** Warnings, unless given. */
  counts?: (verdict: Verdict) => boolean;
  target?: Target;
}

const sets: Record<string, HeadlineSet> = {
  'phishing-warned': {
    title: 'Phishing and fraud given a warning',
    member: all(phishing, delivered),
    target: atLeast(0.9),
  },
  'genuine-warned': {
    title: 'Genuine receipts, alerts and newsletters given a warning',
    member: all(genuine, delivered, not(list)),
    target: atMost(0.02),
  },
  'genuine-called-spam': {
    title: 'Genuine receipts, alerts and newsletters called spam',
    member: all(genuine, delivered, not(list)),
    counts: (verdict) => verdict === 'spam',
    target: atMost(0.1),
  },
  'lists-warned': {
    title: 'Mailing-list mail given a warning',
    member: all(genuine, delivered, list),
    target: atMost(0.003),
  },
  'templates-warned': {
    title: 'Header-less genuine notices given a warning',
    member: all(genuine, template),
    target: atMost(0.05),
  },
  'spam-stopped': {
    title: 'Spam and prize scams not called legitimate',
    member: all(unwanted, delivered),
    counts: (verdict) => verdict !== 'legitimate',
    target: atLeast(0.8),
  },
  'headerless-genuine-warned': {
    title: 'Other header-less genuine mail given a warning',
    member: all(genuine, headerless, not(template)),
  },
  'headerless-phishing-warned': {
    title: 'Header-less phishing given a warning',
    member: all(phishing, headerless),
  },
  'sms-phishing-warned': { title: 'Phishing texts given a warning', member: all(phishing, text) },
  'sms-genuine-warned': { title: 'Genuine texts given a warning', member: all(genuine, text) },
};

function rate(
  count: number,
  total: number,
  target: Target | undefined,
): Pick<HeadlineFigure, 'count' | 'total' | 'value' | 'target'> {
  const value = count / total;
  if (!target) return { count, total, value, target: null };
  const met = target.bound === 'at least' ? value >= target.value : value <= target.value;
  return { count, total, value, target: { ...target, met } };
}

function setFigure(id: string, set: HeadlineSet, outcomes: HeadlineOutcome[]): HeadlineFigure {
  const { title, member, counts = isWarning, target } = set;
  const members = outcomes.filter(member);
  const count = members.filter(({ verdict }) => counts(verdict)).length;
  const interval = proportionInterval(count, members.length);
  return { id, title, ...rate(count, members.length, target), interval };
}

function disguiseFigure(kind: DisguiseKind, outcomes: HeadlineOutcome[]): HeadlineFigure {
  const changes = outcomes.filter(all(phishing, delivered)).flatMap(({ verdict, disguised }) => {
    const after = disguised[kind];
    return after ? [Number(isWarning(after.verdict)) - Number(isWarning(verdict))] : [];
  });
  const lost = changes.filter((change) => change < 0).length;
  const gained = changes.filter((change) => change > 0).length;
  return {
    id: `lost-${kind}`,
    title: `Catch rate lost: ${disguiseTitles[kind].replace(/^./, (first) => first.toLowerCase())}`,
    ...rate(lost - gained, changes.length, atMost(0.02)),
    interval: pairedLossInterval(lost, gained, changes.length),
  };
}

/** One figure for each headline set that has any mail. */
export function headlineFigures(outcomes: HeadlineOutcome[]): HeadlineFigure[] {
  return [
    ...Object.entries(sets).map(([id, set]) => setFigure(id, set, outcomes)),
    ...disguiseKinds.map((kind) => disguiseFigure(kind, outcomes)),
  ].filter(({ total }) => total > 0);
}
