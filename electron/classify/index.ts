import { UserError } from '../contracts/errors.ts';
import type { Classifier } from '../contracts/model.ts';
import { kinds, type LoadOptions } from './kinds.ts';
import { openPack, verifyPack } from './pack.ts';

export type { Manifest } from './manifest.ts';
export { openPack } from './pack.ts';

/** Loads the pack in a folder, or throws a `UserError` that says what is wrong with it. */
export async function loadClassifier(
  packFolder: string,
  options: LoadOptions = { hardware: 'cpu' },
): Promise<Classifier> {
  const pack = await openPack(packFolder);
  const { name, kind } = pack.manifest;
  if (!Object.hasOwn(kinds, kind)) {
    throw new UserError(`The model ${name} is of a kind that this version cannot run: ${kind}.`);
  }
  const [code] = await Promise.all([kinds[kind]!(), verifyPack(pack)]);
  const classifier = await code.load(pack, options);
  return { ...classifier, version: `${pack.version}-${classifier.provider}` };
}
