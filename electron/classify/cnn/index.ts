import { readFile } from 'node:fs/promises';
import type { Classifier } from '../../contracts/model.ts';
import type { LoadOptions } from '../kinds.ts';
import { packPath, type Pack } from '../pack.ts';
import { openSession } from '../session.ts';
import { tokenModel } from '../token-model.ts';
import { createTokeniser } from './tokeniser.ts';

export const stemsFile = 'stems.txt';

export async function load(
  pack: Pack,
  { hardware }: LoadOptions,
): Promise<Omit<Classifier, 'version'>> {
  const stems = await readFile(packPath(pack, stemsFile), 'utf8');
  return tokenModel(await openSession(pack, hardware), createTokeniser(stems.split('\n')));
}
