import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../electron/report/disguise/random.ts';
import type { FineLabel } from '../../electron/sources/labelled.ts';
import { guessLanguage } from '../../scripts/train/auto/language.ts';
import { scrub, vary } from '../../scripts/train/auto/vary.ts';
import { dealFolds, weigh } from '../../scripts/train/auto/weights.ts';
import { fillIn, readTemplates } from '../../scripts/train/auto/written.ts';

const templates = readTemplates();

test('every model-written template fills in completely', () => {
  const random = seededRandom(1);
  for (const { subject, body, language } of templates) {
    expect(fillIn(subject + body, language, random)).not.toMatch(/[{}]|<[a-z]+>/);
  }
});

test.each(['en', 'de', 'fr', 'es', 'pt', 'nl', 'it', 'ja', 'zh'])(
  '%s has mail of every class, and is recognised',
  (language) => {
    const own = templates.filter((template) => template.language === language);
    expect(new Set(own.map(({ label }) => label))).toEqual(
      new Set(['legitimate', 'phishing', 'prize', 'spam']),
    );
    const guesses = own.map(({ body }) => guessLanguage(body)).filter((guess) => guess !== 'other');
    expect(guesses.filter((guess) => guess === language).length / guesses.length).toBeGreaterThan(
      0.85,
    );
  },
);

test('the same seed varies a message in the same way', () => {
  const [mail] = templates;
  const copies = (seed: number) => {
    const random = seededRandom(seed);
    return Array.from({ length: 10 }, () => vary(mail!, 'en', templates, random));
  };
  expect(copies(1)).toEqual(copies(1));
  expect(copies(1)).not.toEqual(copies(2));
});

test('honeypot names and list footers are scrubbed', () => {
  const body = `Your Northwind mailbox\n${'_'.repeat(40)}\nUsers mailing list`;
  const scrubbed = scrub({ source: 'a', label: 'spam', subject: '', body }, seededRandom(1));
  expect(scrubbed.body).toMatch(/^Your .+ mailbox\n$/);
  expect(scrubbed.body).not.toMatch(/northwind/i);
});

describe('weights', () => {
  const source = (name: string, label: FineLabel, count: number) =>
    Array.from({ length: count }, (_, index) => ({
      mail: {
        source: name,
        label,
        subject: '',
        body: `${name}${'x'.repeat(index % 13)}${'y'.repeat(index / 13)} `.repeat(30),
      },
      language: 'en',
      weight: 1,
    }));

  test('a source sixteen times the size counts about four times as much', () => {
    const [large, small] = [source('large', 'legitimate', 160), source('small', 'legitimate', 10)];
    weigh([...large, ...small]);
    const [one, other] = [large, small].map((items) =>
      items.reduce((sum, { weight }) => sum + weight, 0),
    );
    expect(one! / other!).toBeGreaterThan(3.5);
    expect(one! / other!).toBeLessThan(4.5);
  });

  test('each fold has unwanted and genuine sources, and related sources share one', () => {
    const foldOf = dealFolds(
      [
        ...['nazario', 'nazario-text', 'trap'].flatMap((name) => source(name, 'phishing', 5)),
        ...['office', 'shop'].flatMap((name) => source(name, 'legitimate', 5)),
      ],
      2,
    );
    expect(foldOf('nazario')).toBe(foldOf('nazario-text'));
    expect(foldOf('trap')).not.toBe(foldOf('nazario'));
    expect(foldOf('office')).not.toBe(foldOf('shop'));
  });
});

test.each([
  [['nothing', '--data', '.'], /Allowed choices are .*auto/],
  [['auto'], /--data/],
  [['auto', '--data', 'no-such-folder'], /no folder at no-such-folder/],
  [['auto', '--data', '.', '--preset', 'huge'], /no preset "huge". It has: full/],
])('train %j is refused with the cause', (args, expected) => {
  const { status, stderr } = spawnSync(process.execPath, ['scripts/train/main.ts', ...args], {
    encoding: 'utf8',
  });
  expect(stderr).toMatch(expected);
  expect(status).toBe(2);
});
