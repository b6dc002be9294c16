import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { hubTokeniserFile } from '../../../electron/classify/pretrained/index.ts';
import { hubSplitter, type Splitter } from '../../../electron/classify/pretrained/splitters.ts';
import type { Run } from '../recipe.ts';
import { runJob } from './job.ts';

/** A pretrained model at one revision. The size and checksum are those of its weights. */
export interface Base {
  name: string;
  revision: string;
  folder: string;
  bytes: number;
  sha256: string;
  /** The ids that open and close a sequence. */
  start: number[];
  end: number[];
}

/** The revisions that the shipped packs were trained on. */
const pinned: Record<string, string> = {
  'google-bert/bert-base-uncased': '86b5e0934494bd15c9632b12f734a8a67f723594',
  'FacebookAI/roberta-base': 'e2da8e2f811d1448a5b465c236feacd80ffbac7b',
  'HuggingFaceTB/SmolLM2-135M-Instruct': '12fd25f77366fa6b3b4b768ec3050bf629380bac',
  'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2':
    'e8f8c211226b894fcb81acc59f3b34ba3efd5f42',
};

export function fetchBase(run: Run, name: string): Promise<Base> {
  return runJob<Base>(run, 'base', { job: { name, revision: pinned[name] ?? 'main' } });
}

export async function readTokeniser({ folder }: Base): Promise<object> {
  return JSON.parse(await readFile(join(folder, hubTokeniserFile), 'utf8')) as object;
}

export async function baseSplitter(base: Base): Promise<Splitter> {
  return hubSplitter(await readTokeniser(base));
}

/** For a pack, without the layout that doubles its size. */
export async function tokeniserFiles(base: Base): Promise<Record<string, string>> {
  return { [hubTokeniserFile]: JSON.stringify(await readTokeniser(base)) };
}
