import { lazy } from '../lazy.ts';

/** One byte of brightness a pixel, row by row. */
export interface Picture {
  width: number;
  height: number;
  pixels: Uint8Array;
}

/** An A4 page at about 110 dots an inch: 10-point print is read, and so is a QR code of 2 cm. */
export const pagePixels = 1_200_000;

const sharpContrast = 60;
const fewestEdges = 16;
/** In pixels. */
const shortestLetter = 4;

const loadCodecs = lazy(async () => (await import('@silvia-odwyer/photon-node')).default);

/** Decodes an image file as it looks on a white page. */
export async function decodePicture(file: Uint8Array): Promise<Picture> {
  const image = (await loadCodecs()).PhotonImage.new_from_byteslice(file);
  const [width, height, rgba] = [image.get_width(), image.get_height(), image.get_raw_pixels()];
  image.free();
  const pixels = new Uint8Array(width * height);
  for (let pixel = 0, at = 0; pixel < pixels.length; pixel++, at += 4) {
    const darkness = 255 - ((rgba[at]! * 77 + rgba[at + 1]! * 150 + rgba[at + 2]! * 29) >> 8);
    pixels[pixel] = 255 - ((darkness * (rgba[at + 3]! + 1)) >> 8);
  }
  return { width, height, pixels };
}

/** Averages blocks of pixels until about `mostPixels` remain. */
export function shrink(picture: Picture, mostPixels: number): Picture {
  const step = Math.sqrt(picture.pixels.length / mostPixels);
  if (step < 1.1) return picture;
  const width = Math.ceil(picture.width / step);
  const height = Math.ceil(picture.height / step);
  const sums = new Uint32Array(width * height);
  const counts = new Uint32Array(width * height);
  const columns = Uint32Array.from({ length: picture.width }, (_, x) => x / step);
  for (let y = 0, from = 0; y < picture.height; y++) {
    const row = Math.floor(y / step) * width;
    for (let x = 0; x < picture.width; x++, from++) {
      const to = row + columns[x]!;
      sums[to]! += picture.pixels[from]!;
      counts[to]!++;
    }
  }
  const pixels = new Uint8Array(sums.length);
  for (let at = 0; at < pixels.length; at++)
    pixels[at] = counts[at] ? sums[at]! / counts[at]! : 255;
  return { width, height, pixels };
}

/** Writing stands on a plain background, which a photograph lacks. */
function hasPlainBackground({ pixels }: Picture): boolean {
  const bands = new Uint32Array(16);
  for (let at = 0; at < pixels.length; at += 7) bands[pixels[at]! >> 4]!++;
  const [commonest = 0, next = 0] = bands.sort().reverse();
  return commonest + next > (pixels.length / 7) * 0.45;
}

/** Counts, without reading them, the runs of rows that cross many sharp strokes. */
export function countLinesOfWriting(picture: Picture): number {
  if (!hasPlainBackground(picture)) return 0;
  const { width, pixels } = picture;
  let lines = 0;
  let run = 0;
  for (let row = 0; row < pixels.length; row += width) {
    let edges = 0;
    for (let at = row + 2; at < row + width && edges < fewestEdges; at += 2) {
      if (Math.abs(pixels[at]! - pixels[at - 2]!) > sharpContrast) edges++;
    }
    run = edges >= fewestEdges ? run + 1 : 0;
    if (run === shortestLetter) lines++;
  }
  return lines;
}

/** A portable graymap: the one uncompressed file format that both the code and text readers take. */
export function asGraymap({ width, height, pixels }: Picture): Uint8Array {
  return Buffer.concat([Buffer.from(`P5\n${width} ${height}\n255\n`), pixels]);
}
