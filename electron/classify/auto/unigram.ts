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

const filterBits = 20;
const beginsPiece = 1;
const isPiece = 2;
/** Low enough that any known piece is preferred. */
const unknownScore = -40;

export function extendHash(hash: number, code: number): number {
  return Math.imul(hash + code, 0x9e3779b1);
}

/** Gives a function that finds the likeliest way to write a word in pieces (Viterbi). */
export function createUnigram({ pieces, scores }: Vocabulary): (word: string) => Piece[] {
  // Ids by their pieces' hashes, with open addressing: quicker than a `Map` to build and to ask.
  const tableBits = 34 - Math.clz32(pieces.length);
  const table = new Uint32Array(1 << tableBits);
  // Hashes of every piece and its beginnings, which spare nearly all look-ups that would fail.
  const filter = new Uint8Array(1 << filterBits);
  for (let id = specialCount; id < pieces.length; id++) {
    const piece = pieces[id]!;
    let hash = 0;
    for (let at = 0; at < piece.length; at++) {
      hash = extendHash(hash, piece.charCodeAt(at));
      filter[hash >>> (32 - filterBits)]! |= at + 1 < piece.length ? beginsPiece : isPiece;
    }
    table[slotOf(hash, piece, 0, piece.length)] = id;
  }

  /** The slot that holds this part of a word, or else an empty one. */
  function slotOf(hash: number, word: string, start: number, end: number): number {
    for (let slot = hash >>> (32 - tableBits); ; slot = (slot + 1) & (table.length - 1)) {
      if (table[slot] === 0) return slot;
      const piece = pieces[table[slot]!]!;
      if (piece.length === end - start && word.startsWith(piece, start)) return slot;
    }
  }

  // For each end position, the best split so far: its score, and its last piece's id and start.
  const totals: number[] = [0];
  const lastIds: number[] = [0];
  const lastStarts: number[] = [0];

  function offer(start: number, end: number, id: number, score: number): void {
    const total = totals[start]! + score;
    if (total <= totals[end]!) return;
    totals[end] = total;
    lastIds[end] = id;
    lastStarts[end] = start;
  }

  return (word) => {
    for (let end = 1; end <= word.length; end++) totals[end] = -Infinity;
    for (let start = 0; start < word.length; start++) {
      for (let end = start + 1, hash = 0; end <= word.length; end++) {
        hash = extendHash(hash, word.charCodeAt(end - 1));
        const known = filter[hash >>> (32 - filterBits)]!;
        const id = known & isPiece ? table[slotOf(hash, word, start, end)]! : 0;
        if (id !== 0) offer(start, end, id, scores[id]!);
        if (!(known & beginsPiece)) break;
      }
      const width = word.codePointAt(start)! > 0xffff ? 2 : 1;
      offer(start, start + width, specialIds.unknown, unknownScore);
    }

    const found: Piece[] = [];
    for (let end = word.length; end > 0; end = lastStarts[end]!) {
      const id = lastIds[end]!;
      if (id !== specialIds.unknown || found.at(-1)?.id !== id) found.push({ id, end });
    }
    return found.reverse();
  };
}
