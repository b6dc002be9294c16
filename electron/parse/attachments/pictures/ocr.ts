import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { gunzipSync } from 'node:zlib';
import { lazy } from '../lazy.ts';
import { asGraymap, type Picture } from './picture.ts';

interface Recogniser {
  Init(folder: string, language: string, engine: number): number;
  SetVariable(name: string, value: string): void;
  SetImageFile(orientation: number, angle: number): number;
  GetUTF8Text(): string;
  MeanTextConf(): number;
  Clear(): void;
}

interface TesseractCore {
  FS: { writeFile(path: string, bytes: Uint8Array): void; unlink(path: string): void };
  TessBaseAPI: new () => Recogniser;
}

const neuralEngine = 1;
const automaticLayout = '3';
/** Below this mean confidence, in percent, the "words" come from shapes or another script. */
const leastConfidence = 50;

// The core is driven directly, in this thread and on its in-memory file system: the wrapper
// around it starts a thread of its own, and can download and cache language data.
const loadTesseract = lazy(async () => {
  const require = createRequire(import.meta.url);
  const createCore: (
    options: object,
  ) => Promise<TesseractCore> = require('tesseract.js-core/tesseract-core-simd-lstm.js');
  const silent = (): void => {};
  const core = await createCore({ print: silent, printErr: silent });
  const model = require.resolve('@tesseract.js-data/eng/4.0.0_best_int/eng.traineddata.gz');
  core.FS.writeFile('/eng.traineddata', gunzipSync(await readFile(model)));
  const recogniser = new core.TessBaseAPI();
  if (recogniser.Init('/', 'eng', neuralEngine) !== 0) throw new Error('no text recognition');
  core.FS.unlink('/eng.traineddata');
  recogniser.SetVariable('tessedit_pageseg_mode', automaticLayout);
  return { core, recogniser };
});

/** The words in a picture; empty if there are none that can be trusted. */
export async function readWriting(picture: Picture): Promise<string> {
  const { core, recogniser } = await loadTesseract();
  core.FS.writeFile('/input', asGraymap(picture));
  if (recogniser.SetImageFile(1, 0) !== 0) throw new Error('unreadable picture');
  const text = recogniser.GetUTF8Text();
  const confidence = recogniser.MeanTextConf();
  recogniser.Clear();
  return confidence >= leastConfidence ? text.trim() : '';
}
