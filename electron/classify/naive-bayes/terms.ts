import { readTerms, type PlacedTerm, type Wording } from '../cnn/tokeniser.ts';

/** A word of a link is a term of its own. One of the subject is both that and an ordinary word. */
export function countedTerms(message: Wording): PlacedTerm[] {
  return readTerms(message).flatMap((term) => {
    const { field } = term.passage;
    if (field === 'body') return [term];
    const marked = { ...term, stem: `${field}:${term.stem}` };
    return field === 'subject' ? [term, marked] : [marked];
  });
}

export const countedStems = (message: Wording): string[] =>
  countedTerms(message).map(({ stem }) => stem);
