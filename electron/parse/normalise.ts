import { allMatches } from '../contracts/strings.ts';
import { shownIndex, shownSpan, type Disguise, type Span, type Text } from '../contracts/text.ts';
import { foldLetters, type Edit } from './fold-letters.ts';

/** Four or more single letters with one separator between them: "v.e.r.i.f.y". */
const spacedLetters = /\b[A-Za-z]([ .\-_*·|])[A-Za-z](?:\1[A-Za-zÀ-ÿ]){2,200}(?![\wÀ-ÿ])/g;

/** Gives the form of a text that detectors read, with the way back to what a person sees. */
export function normalise(shown: string): Text {
  const { edits, disguises } = foldLetters(shown);
  const text = joinSplitWords(rewrite({ shown, folded: shown, shifts: [], disguises }, edits));
  // U+0130 is the one letter whose lower case is longer, which would move every later index.
  text.folded = text.folded.replaceAll('İ', 'i').toLowerCase();
  return text;
}

function joinSplitWords(text: Text): Text {
  const edits: Edit[] = [];
  const disguises: Disguise[] = [];
  for (const { 0: word, index } of allMatches(text.folded, spacedLetters)) {
    const span: Span = { start: index, end: index + word.length };
    for (let at = index + 1; at < span.end; at += 2) edits.push({ start: at, end: at + 1, to: '' });
    disguises.push({ kind: 'split', ...shownSpan(text, span) });
  }
  if (edits.length === 0) return text;
  const merged = text.disguises.concat(disguises).sort((a, b) => a.start - b.start);
  return { ...rewrite(text, edits), disguises: merged };
}

/** Applies ascending edits to `folded`, keeping its way back to `shown`. */
function rewrite(text: Text, edits: Edit[]): Text {
  if (edits.length === 0) return text;
  const shifts: number[] = [];
  let folded = '';
  let copied = 0;
  let oldShift = 0;

  const anchor = (index: number, shownAt: number): void => {
    if (shownAt - index !== (shifts.at(-1) ?? 0)) shifts.push(index, shownAt - index);
  };
  const copyUpTo = (end: number): void => {
    if (end === copied) return;
    anchor(folded.length, shownIndex(text, copied));
    for (; oldShift < text.shifts.length && text.shifts[oldShift]! < end; oldShift += 2) {
      const at = text.shifts[oldShift]!;
      if (at > copied) anchor(folded.length + at - copied, at + text.shifts[oldShift + 1]!);
    }
    folded += text.folded.slice(copied, end);
  };

  for (const { start, end, to } of edits) {
    copyUpTo(start);
    for (let unit = 0; unit < to.length; unit++) {
      anchor(folded.length + unit, shownIndex(text, start));
    }
    folded += to;
    copied = end;
  }
  copyUpTo(text.folded.length);
  return { ...text, folded, shifts };
}
