import { readFile } from 'node:fs/promises';
import type { Classifier } from '../../contracts/model.ts';
import type { Vocabulary } from '../auto/unigram.ts';
import type { LoadOptions } from '../kinds.ts';
import { packPath, packSettings, type Pack } from '../pack.ts';
import { openSession } from '../session.ts';
import { tokenModel } from '../token-model.ts';
import { hubSplitter, unigramSplitter, type Splitter } from './splitters.ts';
import { createTokeniser, framingSchema } from './tokeniser.ts';

export const hubTokeniserFile = 'tokenizer.json';
export const prunedVocabularyFile = 'vocabulary.json';

async function loadSplitter(pack: Pack): Promise<Splitter> {
  const pruned = Object.hasOwn(pack.manifest.files, prunedVocabularyFile);
  const path = packPath(pack, pruned ? prunedVocabularyFile : hubTokeniserFile);
  const description: unknown = JSON.parse(await readFile(path, 'utf8'));
  return pruned ? unigramSplitter(description as Vocabulary) : hubSplitter(description as object);
}

/** A pretrained transformer, tuned whole or with adapters. */
export async function load(
  pack: Pack,
  { hardware }: LoadOptions,
): Promise<Omit<Classifier, 'version'>> {
  const framing = packSettings(pack, framingSchema);
  const [split, session] = await Promise.all([loadSplitter(pack), openSession(pack, hardware)]);
  return tokenModel(session, createTokeniser(split, framing));
}
