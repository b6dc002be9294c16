import { hash } from 'node:crypto';
import type { DisguiseKind } from '../../contracts/evaluation.ts';
import type { Channel } from '../../contracts/message.ts';
import { hiddenFiller } from './filler.ts';
import { seededRandom, type Random } from './random.ts';
import { rewriteMessage, type Edits } from './rewrite.ts';
import { disguisedUrls } from './urls.ts';
import { invisibleCharacters, lookAlikeLetters, splitWords } from './words.ts';

const disguises: Record<DisguiseKind, (random: Random, channel: Channel) => Edits> = {
  'look-alike': lookAlikeLetters,
  invisible: invisibleCharacters,
  split: splitWords,
  filler: hiddenFiller,
  urls: disguisedUrls,
};

/**
 * The message as an attacker would send it to slip past a filter. Each message gets one variety of
 * the disguise, chosen by its bytes and the seed.
 */
export function disguise(
  bytes: Uint8Array,
  kind: DisguiseKind,
  { seed = 0, channel = 'mail' }: { seed?: number; channel?: Channel } = {},
): Promise<Uint8Array> {
  const digest = hash('sha256', `${seed} ${kind} ${hash('sha256', bytes)}`, 'buffer');
  return rewriteMessage(bytes, disguises[kind](seededRandom(digest.readUInt32BE()), channel));
}
