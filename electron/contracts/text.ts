/** A range of UTF-16 code units; `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

/** Text that a person sees, beside the form that detectors and models read. */
export interface Text {
  shown: string;
  /** Lower case, with invisible characters dropped, look-alike letters folded and split words joined. */
  folded: string;
  /** Flat ascending pairs: from this index of `folded` on, add this much to reach `shown`. */
  shifts: number[];
  /** Where `shown` disguises its words. */
  disguises: Disguise[];
}

export interface Disguise extends Span {
  kind: 'look-alike' | 'invisible' | 'split';
}

export const noText: Text = { shown: '', folded: '', shifts: [], disguises: [] };

/** Maps an index of `folded` back to `shown`. */
export function shownIndex({ shifts }: Text, index: number): number {
  let low = 0;
  let high = shifts.length / 2;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (shifts[middle * 2]! <= index) low = middle + 1;
    else high = middle;
  }
  return index + (low === 0 ? 0 : shifts[low * 2 - 1]!);
}

/** Maps a non-empty span of `text.folded` back to `text.shown`. */
export function shownSpan(text: Text, { start, end }: Span): Span {
  const last = shownIndex(text, end - 1);
  const lastWidth = (text.shown.codePointAt(last) ?? 0) > 0xffff ? 2 : 1;
  return { start: shownIndex(text, start), end: last + lastWidth };
}
