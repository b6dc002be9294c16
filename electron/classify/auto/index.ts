import { readFile } from 'node:fs/promises';
import * as v from 'valibot';
import type { Classifier } from '../../contracts/model.ts';
import type { LoadOptions } from '../kinds.ts';
import { packPath, packSettings, type Pack } from '../pack.ts';
import { openSession } from '../session.ts';
import { tokenModel } from '../token-model.ts';
import { createTokeniser, type Tokeniser } from './tokeniser.ts';
import type { Vocabulary } from './unigram.ts';

export const vocabularyFile = 'vocabulary.json';

const settingsSchema = v.object({ tokens: v.pipe(v.number(), v.integer(), v.minValue(64)) });

/** By checksum, so that both stages share one vocabulary and one word cache. */
const tokenisers = new Map<string, Tokeniser>();

async function loadTokeniser(pack: Pack): Promise<Tokeniser> {
  const path = packPath(pack, vocabularyFile);
  const { sha256 } = pack.manifest.files[vocabularyFile]!;
  if (!tokenisers.has(sha256)) {
    const vocabulary = JSON.parse(await readFile(path, 'utf8')) as Vocabulary;
    tokenisers.set(sha256, createTokeniser(vocabulary));
  }
  return tokenisers.get(sha256)!;
}

export async function load(
  pack: Pack,
  { hardware }: LoadOptions,
): Promise<Omit<Classifier, 'version'>> {
  const { tokens } = packSettings(pack, settingsSchema);
  const [tokenise, session] = await Promise.all([loadTokeniser(pack), openSession(pack, hardware)]);
  return tokenModel(session, (message) => tokenise(message, tokens));
}
