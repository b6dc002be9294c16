import type { Disguise, Text } from '../../../electron/contracts/text.ts';
import { codePointName, defuse } from '../../ui/format.ts';

const alphabets = ['Cyrillic', 'Greek', 'Armenian', 'Cherokee', 'Coptic', 'Lisu'].map((name) => ({
  name,
  pattern: new RegExp(`\\p{Script=${name}}`, 'u'),
}));
const longestWord = 40;

function describeLetter(letter: string): string {
  if (/\p{Cf}/u.test(letter)) return `an invisible character (${codePointName(letter)})`;
  const alphabet = alphabets.find(({ pattern }) => pattern.test(letter))?.name ?? 'stylised';
  return `${alphabet} “${letter}” (${codePointName(letter)})`;
}

/** One sentence that names the word and its trick. */
export function describeDisguise({ shown }: Text, { kind, start, end }: Disguise): string {
  const disguised = shown.slice(start, Math.min(end, start + longestWord));
  const before = /\S*$/.exec(shown.slice(Math.max(0, start - longestWord), start))![0];
  const after = /^[\p{L}\p{N}\p{Cf}]*/u.exec(shown.slice(end, end + longestWord))![0];
  const word = `“${defuse(before + disguised + after)}”`;
  if (kind === 'split') return `${word} is broken up to get past filters.`;
  if (kind === 'invisible') return `${word} holds invisible characters.`;
  const letters = [...new Set(disguised.match(/\P{ASCII}/gu))].slice(0, 3).map(describeLetter);
  return `${word} is spelt with ${letters.join(', ') || 'look-alike characters'}.`;
}
