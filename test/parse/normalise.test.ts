import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { shownSpan } from '../../electron/contracts/text.ts';
import { normalise } from '../../electron/parse/normalise.ts';

test.each([
  ['Your РаyРаl account', 'paypal', 'РаyРаl', 'look-alike'],
  ['Please ver\u200bi\u00adfy now', 'verify', 'ver\u200bi\u00adfy', 'invisible'],
  ['A 𝐬𝐞𝐜𝐮𝐫𝐞 link', 'secure', '𝐬𝐞𝐜𝐮𝐫𝐞', 'look-alike'],
  ['From 🅿🅰🆈 desk', 'pay', '🅿🅰🆈', 'look-alike'],
  ['Your p.a.s.s.w.o.r.d expired', 'password', 'p.a.s.s.w.o.r.d', 'split'],
  ['\u200b\u200b Go v е r i f y it', 'verify', 'v е r i f y', 'split'],
])('%s reads as "%s", and maps back', (shown, word, original, kind) => {
  const text = normalise(shown);
  const start = text.folded.indexOf(word);
  const span = shownSpan(text, { start, end: start + word.length });
  expect(shown.slice(span.start, span.end)).toBe(original);
  expect(text.disguises.map((disguise) => disguise.kind)).toContain(kind);
});

test.each([
  ['Сергей написал: оса на окне', 'сергей написал: оса на окне'],
  ['Το σώμα και η ψυχή', 'το σώμα και η ψυχή'],
  ['Kunden\u00adkonto für İzmir', 'kundenkonto für izmir'],
  ['Cafe\u0301 re\u0301serve\u0301', 'café réservé'],
  ['Ａｍａｚｏｎのご注文', 'amazonのご注文'],
  ['Tiếng Việt 5 μm', 'tiếng việt 5 μm'],
])('%s is no disguise', (shown, folded) => {
  expect(normalise(shown)).toMatchObject({ folded, disguises: [] });
});

test('every folded character maps into the shown text, in order', async () => {
  const piece = fc.oneof(
    fc.constantFrom('a', 'B', ' ', '.', '\u200b', 'о', '𝐚', 'İ', '\u0301', 'ﬃ', '㍿', '\ud800'),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  await fc.assert(
    fc.property(fc.array(piece, { maxLength: 40 }), (pieces) => {
      const text = normalise(pieces.join(''));
      let previous = 0;
      for (let at = 0; at < text.folded.length; at++) {
        const { start, end } = shownSpan(text, { start: at, end: at + 1 });
        if (start < previous || end > text.shown.length) return false;
        previous = start;
      }
      return !text.folded.includes('\u200b');
    }),
    { seed: 1, numRuns: 3000 },
  );
});
