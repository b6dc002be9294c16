import type { Picture } from '../../contracts/picture.ts';
import type { Input } from '../runtime.ts';
import { cellWidth, type Line } from './lines.ts';

/** The speller was trained on strips of this height, in which a capital is this high. */
const stripHeight = 24;
const stripCapital = 13;
const narrowestStrip = 48;

/** Cuts a line out, levels it and scales it. Past the picture's edge, the edge goes on. */
export function cutStrip({ width, height, pixels }: Picture, line: Line): Input {
  const { left, right, middle, slope, capital } = line;
  const step = capital / stripCapital;
  const length = Math.max(
    narrowestStrip,
    Math.round((right - left + cellWidth + 2 * capital) / step),
  );
  const data = new Float32Array(stripHeight * length);
  for (let column = 0; column < length; column++) {
    const along = (column - (length - 1) / 2) * step;
    const x = Math.max(0, Math.min(width - 1.001, (left + right) / 2 + along - 0.5));
    const across = x - Math.floor(x);
    const top = middle + slope * along - ((stripHeight - 1) / 2) * step - 0.5;
    for (let row = 0; row < stripHeight; row++) {
      const y = Math.max(0, Math.min(height - 1.001, top + row * step));
      const above = (y | 0) * width + (x | 0);
      const below = above + width;
      const upper = pixels[above]! + (pixels[above + 1]! - pixels[above]!) * across;
      const lower = pixels[below]! + (pixels[below + 1]! - pixels[below]!) * across;
      data[row * length + column] = upper + (lower - upper) * (y - (y | 0));
    }
  }
  return { data, dims: [stripHeight, length] };
}
