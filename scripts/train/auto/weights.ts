import type { FineLabel } from '../../../electron/sources/labelled.ts';
import type { Mail } from './mail.ts';
import { writtenSource } from './written.ts';

export interface Weighed {
  mail: Mail;
  language: string;
  /** How often training draws the message, relative to the others. */
  weight: number;
}

/** What the models should answer: legitimate, spam, phishing. A prize scam is either of the last. */
export const targets: Record<FineLabel, number[]> = {
  legitimate: [1, 0, 0],
  spam: [0, 1, 0],
  prize: [0, 0.45, 0.55],
  phishing: [0, 0, 1],
  fraud: [0, 0, 1],
};

const classShares = { legitimate: 0.5, spam: 0.18, phishing: 0.32 };
const writtenShare = 0.4;
/** Sources that are old, generated or not mail count for less. */
const sourceFactors: [RegExp, number][] = [
  [/^(?:sms-|synthetic-|scambait)/, 0.35],
  [/^(?:list-|notices-|spamassassin|enron)/, 0.8],
];
const shortMessage = 120;

function classOf({ mail: { label } }: Weighed): keyof typeof classShares {
  if (label === 'prize') return 'spam';
  return label === 'fraud' ? 'phishing' : label;
}

const total = (items: Weighed[]): number => items.reduce((sum, { weight }) => sum + weight, 0);

function rescale(
  items: Weighed[],
  groupOf: (item: Weighed) => string,
  wanted: (group: Weighed[], first: Weighed) => number,
): void {
  for (const group of Map.groupBy(items, groupOf).values()) {
    const factor = wanted(group, group[0]!) / total(group);
    for (const item of group) item.weight *= factor;
  }
}

/** Weighs mail so that no campaign, source, class or language can drown the others. */
export function weigh(items: Weighed[]): void {
  const isWritten = ({ mail }: Weighed): boolean => mail.source === writtenSource;
  const collected = items.filter((item) => !isWritten(item));
  for (const item of collected) {
    // A few words seldom hold what made the message unwanted.
    const length = item.mail.subject.length + item.mail.body.trim().length;
    item.weight = Math.min(1, (length + 10) / shortMessage);
  }
  rescale(
    collected,
    ({ mail }) => mail.label + mail.body.replace(/\P{L}/gu, '').slice(30, 130),
    (group) => total(group) / group.length ** 0.7,
  );
  rescale(
    collected,
    ({ mail }) => `${mail.source} ${mail.label}`,
    (group, { mail }) =>
      Math.sqrt(total(group)) * (sourceFactors.find(([name]) => name.test(mail.source))?.[1] ?? 1),
  );
  rescale(
    items,
    (item) => `${classOf(item)} ${isWritten(item)}`,
    (_, first) =>
      classShares[classOf(first)] * (isWritten(first) ? writtenShare : 1 - writtenShare),
  );
  for (const sameLanguage of Map.groupBy(items, ({ language }) => language).values()) {
    const share = total(sameLanguage);
    rescale(sameLanguage, classOf, (group, first) =>
      Math.min(share * classShares[classOf(first)], total(group) * 3),
    );
  }
}

/** Sources that share their mail, such as `nazario` and `nazario-text`, are left out together. */
function familyOf(source: string): string {
  return source.replace(/^(nazario|notices-github|tpl-magento)-.*/, '$1');
}

/** Deals the sources into folds, unwanted mail first, so that each fold has some of every class. */
export function dealFolds(items: Weighed[], count: number): (source: string) => number {
  const families = [...Map.groupBy(items, ({ mail }) => familyOf(mail.source))].filter(
    ([family]) => family !== writtenSource,
  );
  const folds = new Map<string, number>();
  for (const genuine of [false, true]) {
    const loads = Array.from({ length: count }, () => 0);
    const sizes = families.map(([family, members]) => {
      const counted = members.filter(({ mail }) => (mail.label === 'legitimate') === genuine);
      return { family, size: total(counted) };
    });
    for (const { family, size } of sizes.sort((a, b) => b.size - a.size)) {
      if (size === 0) continue;
      const fold = folds.get(family) ?? loads.indexOf(Math.min(...loads));
      folds.set(family, fold);
      loads[fold]! += size;
    }
  }
  return (source) => folds.get(familyOf(source)) ?? -1;
}
