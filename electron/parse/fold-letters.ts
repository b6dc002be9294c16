import lookAlikeTable from '../../resources/lists/look-alikes.json' with { type: 'json' };
import type { Disguise, Span } from '../contracts/text.ts';

export interface Edit extends Span {
  to: string;
}

const lookAlikes = new Map(
  Object.entries(lookAlikeTable).flatMap(([letter, twins]) =>
    Array.from(twins, (twin): [string, string] => [twin, letter]),
  ),
);

/** Anything but everyday Latin, punctuation, kana, Han and Hangul, none of which needs folding. */
const unusual =
  /[^\0-\xac\xae-\u017e\u2013\u2014\u201c-\u2022\u2026\u20ac\u2122\u3001-\u30ff\u4e00-\u9fff\uac00-\ud7a3]/g;
const wordBreak = /[\0-\x2f\x3a-\x40\x5b-\x60\x7b-\xa0\u3001-\u30ff\u4e00-\u9fff]/;
const invisible = /[\p{Default_Ignorable_Code_Point}\u2800]/u;
const invisibleInsideWord = /[a-z]\p{Default_Ignorable_Code_Point}+[a-z]/iu;
const letter = /\p{L}/u;
const mark = /\p{M}/u;
const latin = /\p{Script=Latin}/u;
const styledLetter = /[\u24b6-\u24e9\u{1d400}-\u{1d6a3}\u{1f130}-\u{1f189}]/u;
/** Letters that no Latin word could be disguised with: their presence marks real Cyrillic or Greek. */
const nativeLetter = /[бджзийлфцчшщъыэюяδζθλξπςφψ]/i;

/** Finds the edits that drop invisible characters and fold look-alike letters to plain ones. */
export function foldLetters(shown: string): { edits: Edit[]; disguises: Disguise[] } {
  const edits: Edit[] = [];
  const disguises: Disguise[] = [];
  let nativeText: boolean | undefined;
  let previousEnd = 0;

  unusual.lastIndex = 0;
  for (let found = unusual.exec(shown); found; found = unusual.exec(shown)) {
    let start = found.index;
    let end = start + 1;
    while (start > previousEnd && !wordBreak.test(shown[start - 1]!)) start--;
    while (end < shown.length && !wordBreak.test(shown[end]!)) end++;
    unusual.lastIndex = previousEnd = end;

    const word = shown.slice(start, end);
    const disguised = posesAsLatin(word, () => (nativeText ??= isNativeText(shown)));
    foldWord(word, start, disguised, edits);
    // A short word of twins alone is as likely a Russian weekday in a quoted date.
    const telling = disguised && (word.length > 4 || latin.test(word));
    if (telling || styledLetter.test(word)) disguises.push({ kind: 'look-alike', start, end });
    // Soft hyphens are how German newsletters break long words.
    else if (invisibleInsideWord.test(word.replaceAll('\xad', ''))) {
      disguises.push({ kind: 'invisible', start, end });
    }
  }
  return { edits, disguises };
}

function isNativeText(shown: string): boolean {
  return shown.search(nativeLetter) >= 0;
}

/** True when every foreign letter has a Latin twin, in a word or text that is otherwise Latin. */
function posesAsLatin(word: string, inNativeText: () => boolean): boolean {
  let twins = 0;
  let hasLatin = false;
  for (const character of word) {
    if (character < '\x80') hasLatin ||= character > '9';
    else if (lookAlikes.has(character)) twins++;
    else if (latin.test(character)) hasLatin = true;
    else if (letter.test(character) && !styledLetter.test(character)) return false;
  }
  return twins > 0 && (hasLatin || !inNativeText());
}

function foldWord(word: string, offset: number, disguised: boolean, edits: Edit[]): void {
  let start = offset;
  let base = '';
  for (const character of word) {
    const end = start + character.length;
    let to = character;
    if (character < '\xad') {
      base = character;
    } else if (invisible.test(character)) {
      to = '';
    } else if (mark.test(character) && latin.test(base)) {
      // Decomposed accents are composed; marks that compose with nothing are noise.
      const composed = (base + character).normalize('NFC');
      if (composed.length === 1 && (edits.at(-1)?.end ?? 0) < start) {
        edits.push({ start: start - 1, end, to: composed });
        start = end;
        continue;
      }
      to = '';
    } else {
      to = (disguised ? lookAlikes.get(character) : undefined) ?? plainForm(character);
      base = to;
    }
    if (to !== character) edits.push({ start, end, to });
    start = end;
  }
}

function plainForm(character: string): string {
  const code = character.codePointAt(0)!;
  // White-on-black letters are the only styled alphabets that NFKC leaves alone.
  if (code >= 0x1f150 && code <= 0x1f189) return String.fromCharCode(65 + ((code - 0x1f150) % 32));
  if (character === '‘' || character === '’') return "'";
  if (character === '‐' || character === '‑') return '-';
  return character === '™' ? character : character.normalize('NFKC');
}
