import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { contrast, legibleColours } from '../../renderer/features/reader/mail-colours.ts';

const colour = fc.option(
  fc.nat(0xffffff).map((value) => `#${value.toString(16).padStart(6, '0')}`),
  { nil: undefined },
);

test('any colours that mail asks for are legible in both themes', async () => {
  expect(contrast('#000000', '#ffffff')).toBeCloseTo(21);
  await fc.assert(
    fc.property(colour, colour, (color, background) => {
      for (const drawn of legibleColours({ color, background })) {
        expect(contrast(drawn.color, drawn.background)).toBeGreaterThanOrEqual(4.5);
      }
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('a legible button keeps its colours, and black on paper follows the theme', () => {
  const button = { color: '#ffffff', background: '#0f6cbd' };
  expect(legibleColours(button)).toEqual([button, button]);
  expect(legibleColours({ color: '#000000', background: '#fafafa' })[1]).toEqual({
    color: '#e6eaee',
    background: '#1a1f24',
  });
});
