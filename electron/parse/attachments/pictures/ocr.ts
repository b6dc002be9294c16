import { hash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { gunzipSync } from 'node:zlib';
import { lazy } from '../lazy.ts';
import { asGraymap, shrink, type Picture } from './picture.ts';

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
/** An A4 page at about 110 dots an inch, where 10-point print is still read. */
const mostPixels = 1_200_000;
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

/** A campaign sends one picture to many people, so recent readings are kept by its hash. */
const readings = new Map<string, string>();
const readingsKept = 500;

/** The words in a picture; empty if there are none that can be trusted. */
export async function readWriting(picture: Picture): Promise<string> {
  const graymap = asGraymap(shrink(picture, mostPixels));
  const key = hash('sha256', graymap);
  const writing = readings.get(key) ?? (await recognise(graymap));
  if (readings.size >= readingsKept) readings.clear();
  readings.set(key, writing);
  return writing;
}

async function recognise(graymap: Uint8Array): Promise<string> {
  const { core, recogniser } = await loadTesseract();
  core.FS.writeFile('/input', graymap);
  if (recogniser.SetImageFile(1, 0) !== 0) throw new Error('unreadable picture');
  const text = recogniser.GetUTF8Text();
  const confidence = recogniser.MeanTextConf();
  recogniser.Clear();
  return confidence >= leastConfidence ? text.trim() : '';
}
