import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type { Picture } from '../../../contracts/picture.ts';
import { lazy } from '../lazy.ts';

const loadReader = lazy(async () => {
  const zxing = await import('zxing-wasm/reader');
  // Unless it is handed its WebAssembly, the library downloads it.
  const path = createRequire(import.meta.url).resolve('zxing-wasm/reader/zxing_reader.wasm');
  zxing.prepareZXingModule({
    overrides: { wasmBinary: new Uint8Array(await readFile(path)).buffer },
  });
  return zxing;
});

/** The reader takes no bare gray pixels, but it does take a portable graymap. */
function asGraymap({ width, height, pixels }: Picture): Uint8Array {
  return Buffer.concat([Buffer.from(`P5\n${width} ${height}\n255\n`), pixels]);
}

/** The contents of every QR code in the picture. */
export async function readQrCodes(picture: Picture): Promise<string[]> {
  const zxing = await loadReader();
  const codes = await zxing.readBarcodes(asGraymap(picture), {
    formats: ['QRCode'],
    tryRotate: false,
    maxNumberOfSymbols: 8,
  });
  return codes.map((code) => code.text);
}
