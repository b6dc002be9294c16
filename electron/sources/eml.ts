import type { LocationFlag } from '../contracts/source.ts';
import type { MessageReader } from './format.ts';
import { readWhole } from './input.ts';
import { isInMaildir } from './names.ts';

/** Copies made on Windows put another character in place of the colon before `2,`. */
function maildirFlags(name: string): LocationFlag[] {
  const letters = (isInMaildir(name) && /\W2,([A-Za-z]*)$/.exec(name)?.[1]) || '';
  const flags: LocationFlag[] = [];
  if (letters.includes('T')) flags.push('deleted');
  if (letters.includes('D')) flags.push('draft');
  return flags;
}

export const readMessage: MessageReader['readMessage'] = async (input) => ({
  bytes: await readWhole(input),
  flags: maildirFlags(input.name),
});
