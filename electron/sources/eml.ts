import { isAscii } from 'node:buffer';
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

/** An editor that saves as UTF-16 leaves the labels alone, so those of unencoded parts are now wrong. */
function relabel(message: Buffer): Buffer {
  const wrong = isAscii(message)
    ? /(?<=charset="?)(?:utf-16\w*|unicode)/i
    : /(?<=charset="?)(?!utf-8)[\w-]+/i;
  const isUnencodedHeader = (block: string): boolean =>
    /^content-type:/im.test(block) &&
    !/^content-transfer-encoding:\s*(?:base64|quoted)/im.test(block);
  const blocks = message.toString().split(/(?<=\n\r?\n|\r\r)/);
  return Buffer.from(
    blocks
      .map((block) => (isUnencodedHeader(block) ? block.replace(wrong, 'utf-8') : block))
      .join(''),
  );
}

export const readMessage: MessageReader['readMessage'] = async (input) => {
  const bytes = await readWhole(input);
  return { bytes: input.transcoded ? relabel(bytes) : bytes, flags: maildirFlags(input.name) };
};
