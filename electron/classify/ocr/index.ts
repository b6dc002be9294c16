import { join } from 'node:path';
import type { Picture } from '../../contracts/picture.ts';
import { createSession, type Session } from '../runtime.ts';
import { cellWidth, findLines, inRows, type Line } from './lines.ts';
import { cutStrip } from './strip.ts';

/** Below this mean certainty, a line's "letters" come from shapes or another script. */
const leastCertainty = 0.7;
const smallestSide = 16;

async function locate(finder: Session, { width, height, pixels }: Picture): Promise<Line[]> {
  // The runtime takes no Buffer.
  const data = new Uint8Array(pixels.buffer, pixels.byteOffset, pixels.length);
  const { cover, capital, offset } = await finder.run({ picture: { data, dims: [height, width] } });
  const columns = Math.ceil((width - cellWidth / 2 + 1) / cellWidth);
  return findLines({ columns, cover: cover!, capital: capital!, offset: offset! });
}

/** A letter lasts for one or more frames, and a blank parts two that are alike (CTC). */
async function spell(speller: Session, picture: Picture, line: Line): Promise<string> {
  const { codes, certainty } = await speller.run({ strip: cutStrip(picture, line) });
  let text = '';
  let total = 0;
  let frames = 0;
  codes!.forEach((code, frame) => {
    if (code === 0) return;
    if (code !== codes![frame - 1]) text += String.fromCharCode(code);
    total += certainty![frame]!;
    frames++;
  });
  // A dashed rule reads as a line of hyphens.
  return total >= leastCertainty * frames && /[a-z\d]/i.test(text) ? text.trim() : '';
}

/** Gives a function that reads a picture's words; it answers nothing if none can be trusted. */
export async function loadOcr(folder: string): Promise<(picture: Picture) => Promise<string>> {
  const finder = await createSession(join(folder, 'finder.onnx'), 'cpu');
  const speller = await createSession(join(folder, 'speller.onnx'), 'cpu');
  return async (picture) => {
    if (Math.min(picture.width, picture.height) < smallestSide) return '';
    const read: (Line & { text: string })[] = [];
    for (const line of await locate(finder, picture)) {
      const text = await spell(speller, picture, line);
      if (text) read.push({ ...line, text });
    }
    return inRows(read)
      .map((row) => row.map(({ text }) => text).join(' '))
      .join('\n');
  };
}
