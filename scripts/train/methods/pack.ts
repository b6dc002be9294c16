import { copyFile, mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { loadClassifier, type Manifest } from '../../../electron/classify/index.ts';
import { sealPack } from '../../../electron/classify/pack.ts';
import { labels, type Label, type Scores } from '../../../electron/contracts/analysis.ts';
import type { Run } from '../recipe.ts';
import type { Base } from './base.ts';
import { writeCard, type Card } from './card.ts';
import { writeSamples, type Sample } from './samples.ts';

/** What export.py reports. */
export interface Exported {
  files: string[];
  usesBase: boolean;
  graph: Manifest['graph'];
  checked: number;
  /** The mean and the largest difference of each graph from the trained model. */
  differences: Record<string, [number, number]>;
  device: string;
}

export interface Trained extends Pick<Manifest, 'kind' | 'title' | 'summary' | 'settings'> {
  exported: Exported & { jobFolder: string };
  base?: Base;
  /** Further files of the pack, by name. */
  texts: Record<string, string>;
  card: Card;
  test: Sample[];
}

export interface Tested {
  sample: Sample;
  scores: Scores;
  answer: Label;
}

const baseFile = 'model.safetensors';

async function seal(folder: string, name: string, trained: Trained): Promise<void> {
  const { exported, base, texts, kind, title, summary, settings } = trained;
  for (const [file, text] of Object.entries(texts)) await writeFile(join(folder, file), text);
  const remoteFiles: Manifest['files'] = {};
  if (base && exported.usesBase) {
    const url = `https://huggingface.co/${base.name}/resolve/${base.revision}/${baseFile}`;
    remoteFiles[baseFile] = { bytes: base.bytes, sha256: base.sha256, url };
  }
  const { graph } = exported;
  const description = { name, kind, title, summary, graph, settings, remoteFiles };
  await sealPack(folder, [...exported.files, ...Object.keys(texts)], description);
}

export async function testPack(folder: string, samples: Sample[]): Promise<Tested[]> {
  const classifier = await loadClassifier(folder, { hardware: 'auto' });
  const tested: Tested[] = [];
  for (const sample of samples) {
    const { scores } = await classifier.read(sample.message);
    const answer = labels.reduce((best, label) => (scores[label] > scores[best] ? label : best));
    tested.push({ sample, scores, answer });
  }
  await classifier.close();
  return tested;
}

/**
 * Writes the pack and its card, and the test split as WORK/test. The pack is tested first, as the
 * product runs it, in the job's folder, where an adapter has its base beside it.
 */
export async function writePack(run: Run, trained: Trained): Promise<Tested[]> {
  const { jobFolder, files } = trained.exported;
  await seal(jobFolder, run.name, trained);
  const tested = await testPack(jobFolder, trained.test);
  await writeSamples(join(run.work, 'test'), trained.test);

  await mkdir(run.out, { recursive: true });
  for (const file of files) await copyFile(join(jobFolder, file), join(run.out, file));
  await seal(run.out, run.name, trained);
  await writeCard(run, trained, tested);
  console.error(`Wrote ${run.out}. Its card, README.md, gives its figures.`);
  if (trained.exported.usesBase) console.error(`To use it: lurelight models install ${run.out}`);
  return tested;
}
