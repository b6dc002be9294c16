import { createRequire } from 'node:module';
import type { Picture } from '../../../contracts/picture.ts';

/** An A4 page at about 110 dots an inch: 10-point print is read, and so is a QR code of 2 cm. */
export const pagePixels = 1_200_000;

const sharpContrast = 60;
const fewestEdges = 16;
/** In pixels. */
const shortestLetter = 4;

/** WebAssembly never gives memory back, so a decoder that has grown past this is held only weakly. */
const mostBytesKept = 32 << 20;

/** The library's wrapper would copy the pixels out, at four bytes each, so its core is asked for them. */
type Codecs = typeof import('@silvia-odwyer/photon-node') & {
  __wasm: {
    memory: { buffer: ArrayBuffer };
    photonimage_get_raw_pixels(image: unknown): [pointer: number, length: number];
    __wbindgen_free(pointer: number, length: number, alignment: number): void;
  };
};

let held: { deref(): Codecs | undefined } | undefined;

function loadCodecs(): Codecs {
  const require = createRequire(import.meta.url);
  const path = require.resolve('@silvia-odwyer/photon-node');
  const loaded: Codecs = require(path);
  delete require.cache[path];
  return loaded;
}

/** Decodes an image file as it looks on a white page. */
export function decodePicture(file: Uint8Array): Picture {
  const decoder = held?.deref() ?? loadCodecs();
  // One that fails is not used again.
  held = undefined;
  const image = decoder.PhotonImage.new_from_byteslice(file);
  const core = decoder.__wasm;
  const [pointer, length] = core.photonimage_get_raw_pixels(Reflect.get(image, '__wbg_ptr'));
  const pixels = onWhite(new Uint8Array(core.memory.buffer, pointer, length));
  const picture = { width: image.get_width(), height: image.get_height(), pixels };
  core.__wbindgen_free(pointer, length, 1);
  image.free();
  const hasGrown = core.memory.buffer.byteLength > mostBytesKept;
  held = hasGrown ? new WeakRef(decoder) : { deref: () => decoder };
  return picture;
}

function onWhite(rgba: Uint8Array): Uint8Array {
  const pixels = new Uint8Array(rgba.length / 4);
  for (let pixel = 0, at = 0; pixel < pixels.length; pixel++, at += 4) {
    const darkness = 255 - ((rgba[at]! * 77 + rgba[at + 1]! * 150 + rgba[at + 2]! * 29) >> 8);
    pixels[pixel] = 255 - ((darkness * (rgba[at + 3]! + 1)) >> 8);
  }
  return pixels;
}

/** Where each block of `step` pixels starts along a side, and then the side's length. */
function blockStarts(length: number, step: number): Uint32Array {
  const starts = new Uint32Array(Math.ceil(length / step) + 1).fill(length);
  for (let at = length - 1; at >= 0; at--) starts[Math.floor(at / step)] = at;
  return starts;
}

function averageRow(
  from: Picture,
  top: number,
  bottom: number,
  columns: Uint32Array,
  into: Uint8Array,
): void {
  const { width, pixels } = from;
  for (let x = 0; x < into.length; x++) {
    const left = columns[x]!;
    const right = columns[x + 1]!;
    let sum = 0;
    for (let row = top * width; row < bottom * width; row += width) {
      for (let at = row + left; at < row + right; at++) sum += pixels[at]!;
    }
    const count = (bottom - top) * (right - left);
    into[x] = count > 0 ? sum / count : 255;
  }
}

/** Averages blocks of pixels until about `mostPixels` remain. */
export function shrink(picture: Picture, mostPixels: number): Picture {
  const step = Math.sqrt(picture.pixels.length / mostPixels);
  if (step < 1.1) return picture;
  const [columns, rows] = [blockStarts(picture.width, step), blockStarts(picture.height, step)];
  const [width, height] = [columns.length - 1, rows.length - 1];
  const pixels = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    averageRow(
      picture,
      rows[y]!,
      rows[y + 1]!,
      columns,
      pixels.subarray(y * width, (y + 1) * width),
    );
  }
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
