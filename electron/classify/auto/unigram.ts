/** A SentencePiece unigram vocabulary: each piece's id is its index, and its score a log-probability. */
export interface Vocabulary {
  pieces: string[];
  scores: number[];
}

/** The first pieces of every vocabulary, which no text is split into. */
export const specialIds = { start: 0, padding: 1, separator: 2, unknown: 3 } as const;
export const specialCount = 4;

/** Begins the first piece of a word. */
export const wordMark = '▁';

export interface Piece {
  id: number;
  /** Where the piece ends in the text that was split. */
  end: number;
}

const longestPiece = 16;
/** Low enough that any known piece is preferred. */
const unknownScore = -40;

/** Gives a function that finds the likeliest way to write a word in pieces (Viterbi). */
export function createUnigram({ pieces, scores }: Vocabulary): (word: string) => Piece[] {
  const idOf = new Map<string, number>();
  // The longest piece that starts with each character: short for Chinese, which saves most look-ups.
  const reach = new Uint8Array(0x10000);
  for (let id = specialCount; id < pieces.length; id++) {
    const piece = pieces[id]!;
    const first = piece.charCodeAt(0);
    idOf.set(piece, id);
    reach[first] = Math.max(reach[first]!, Math.min(piece.length, longestPiece));
  }

  return (word) => {
    const best = Array.from({ length: word.length + 1 }, () => ({
      score: -Infinity,
      start: 0,
      id: 0,
    }));
    const offer = (start: number, end: number, id: number, score: number): void => {
      const total = best[start]!.score + score;
      if (total > best[end]!.score) best[end] = { score: total, start, id };
    };
    best[0]!.score = 0;
    for (let start = 0; start < word.length; start++) {
      const last = Math.min(word.length, start + reach[word.charCodeAt(start)]!);
      for (let end = start + 1; end <= last; end++) {
        const id = idOf.get(word.slice(start, end));
        if (id !== undefined) offer(start, end, id, scores[id]!);
      }
      const width = word.codePointAt(start)! > 0xffff ? 2 : 1;
      offer(start, start + width, specialIds.unknown, unknownScore);
    }

    const found: Piece[] = [];
    for (let end = word.length; end > 0; end = best[end]!.start) {
      const { id } = best[end]!;
      if (id !== specialIds.unknown || found.at(-1)?.id !== id) found.push({ id, end });
    }
    return found.reverse();
  };
}
