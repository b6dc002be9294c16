import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { normalise } from '../../electron/parse/normalise.ts';
import { describeDisguise } from '../../renderer/features/reader/disguises.ts';
import { relocated } from '../../electron/contracts/cue.ts';
import { cut, type Mark } from '../../renderer/features/reader/marks.ts';
import { defuse } from '../../renderer/ui/format.ts';

const mark = (start: number, end: number, kind: Mark['kind'] = 'warning'): Mark => ({
  start,
  end,
  kind,
  note: '',
});

test('overlapping marks split the text, and the warning gives the look', () => {
  const segments = cut('verify your account', { start: 0, end: 19 }, [
    mark(7, 19, 'wording'),
    mark(0, 11),
  ]);
  expect(segments.map(({ text, marks }) => [text, marks[0]?.kind])).toEqual([
    ['verify ', 'warning'],
    ['your', 'warning'],
    [' account', 'wording'],
  ]);
});

test('marks never add, lose or reorder text', async () => {
  const place = fc.integer({ min: -2, max: 40 });
  await fc.assert(
    fc.property(fc.string({ minLength: 30 }), fc.array(fc.tuple(place, place)), (text, spans) => {
      const segments = cut(
        text,
        { start: 5, end: 25 },
        spans.map(([a, b]) => mark(a, b)),
      );
      expect(segments.map((segment) => segment.text).join('')).toBe(text.slice(5, 25));
    }),
    { seed: 1 },
  );
});

test('a look-alike letter is named with its alphabet', () => {
  const text = normalise('Your P\u0430yPal account');
  expect(describeDisguise(text, text.disguises[0]!)).toBe(
    '“P\u0430yPal” is spelt with Cyrillic “\u0430” (U+0430).',
  );
});

test('a direction override is shown, and right-to-left names are left alone', () => {
  expect(defuse('invoice\u202efdp.exe\u202c')).toBe('invoice[U+202E]fdp.exe');
  expect(defuse('שרה כהן')).toBe('שרה כהן');
});

test.each([
  ['Pay now', 4, 7],
  ['Please pay now', 11, 14],
  ['Pay soon', 4, 4],
])(
  'words stored by an earlier release are marked where they stand in “%s”',
  (shown, start, end) => {
    const stored = { field: 'body', start: 4, end: 7, text: 'now' } as const;
    expect(relocated(stored, shown)).toMatchObject({ start, end });
  },
);
