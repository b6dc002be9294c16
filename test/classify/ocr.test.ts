import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadOcr } from '../../electron/classify/ocr/index.ts';
import type { Picture } from '../../electron/contracts/picture.ts';
import { resourcesFolder } from '../../electron/engine/paths.ts';
import { decodePicture, shrink } from '../../electron/parse/attachments/pictures/picture.ts';
import { picture, qrPicture } from '../../scripts/sample/files.ts';

const read = await loadOcr(join(resourcesFolder, 'ocr'));
const lines = [
  'Your order of $499.00 will be charged today.',
  'To cancel, call +1 (555) 010-4477 before noon.',
  'Bitte bestätigen Sie Ihre Daten für das Konto.',
];
const page = decodePicture(await picture({ heading: 'Payment notice', lines }));

function redrawn({ width, height, pixels }: Picture, at: (x: number, y: number) => number) {
  const drawn = pixels.map((_, index) => at(index % width, Math.floor(index / width)));
  return { width, height, pixels: drawn };
}

const brightness = (x: number, y: number) => page.pixels[Math.round(y) * page.width + x] ?? 255;

const words = ['Payment notice', ...lines].join(' ').match(/[\p{L}\d]+/gu)!;

test('reads a page from top to bottom', async () => {
  expect(await read(page)).toBe(['Payment notice', ...lines].join('\n'));
});

test.each([
  ['half the size', shrink(page, page.pixels.length / 4)],
  ['light on dark', redrawn(page, (x, y) => 255 - brightness(x, y))],
  ['faint', redrawn(page, (x, y) => 170 + brightness(x, y) / 4)],
  ['askew', redrawn(page, (x, y) => brightness(x, y - x * 0.03))],
])('misses at most one word of a page that is %s', async (_, shown) => {
  const seen = new Set((await read(shown)).match(/[\p{L}\d]+/gu));
  expect(words.filter((word) => !seen.has(word)).length).toBeLessThanOrEqual(1);
});

test('keeps the cells of a row on one line', async () => {
  const row = `Amount due${' '.repeat(60)}$250.00`;
  const table = decodePicture(await picture({ lines: [row, 'Thank you'] }));
  expect(await read(table)).toBe('Amount due $250.00\nThank you');
});

test('reads nothing in a code', async () => {
  expect(await read(decodePicture(await qrPicture('https://a.example/'.repeat(5))))).toBe('');
});

test('reads nothing in a blank picture of any shape', async () => {
  const side = fc.integer({ min: 1, max: 200 });
  await fc.assert(
    fc.asyncProperty(side, side, async (width, height) => {
      const pixels = new Uint8Array(width * height).fill(255);
      expect(await read({ width, height, pixels })).toBe('');
    }),
    { numRuns: 60, seed: 1 },
  );
});

test.each([0, 1, 2, 3, 4, 5, 6, 7])(
  'finds the lines with %i pixels cut off the side',
  async (cut) => {
    const [width, height] = [640 - cut, 260 - cut];
    const narrower = redrawn({ width, height, pixels: new Uint8Array(width * height) }, brightness);
    expect(await read(narrower)).toContain(lines[1]);
  },
);
