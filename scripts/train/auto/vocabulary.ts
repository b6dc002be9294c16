import { createTokeniser, type Wording } from '../../../electron/classify/auto/tokeniser.ts';
import { specialCount, type Vocabulary } from '../../../electron/classify/auto/unigram.ts';

/** A vocabulary, with the row of the pretrained embeddings that each piece takes. */
export interface Pruned extends Vocabulary {
  rows: number[];
}

/** How many of each script's commonest pieces are kept whether or not training meets them. */
const quotas: [RegExp, number][] = [
  [/^▁?[a-zß-öø-ÿœ]+$/, 26_000],
  [/^▁?[\p{sc=Latin}]+$/u, 2500],
  [/^▁?[\p{sc=Han}]+$/u, 9000],
  [/^▁?[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]+$/u, 3500],
  [/^▁?\p{sc=Cyrillic}+$/u, 2000],
  [/^▁?\p{sc=Hangul}+$/u, 1000],
  [/^▁?.$/u, 1200],
];
/** Ids are stored in 16 bits. */
const mostPieces = 60_000;

function subset({ pieces, scores, rows }: Pruned, ids: number[]): Pruned {
  return {
    pieces: ids.map((id) => pieces[id]!),
    scores: ids.map((id) => scores[id]!),
    rows: ids.map((id) => rows[id]!),
  };
}

/** Folded text is lower case, so each piece takes the meaning of its commonest spelling. */
function lowerCased({ pieces, scores }: Vocabulary): Pruned {
  const rowOf = new Map<string, number>();
  // Pieces come commonest first.
  pieces.forEach((piece, row) => {
    const lower = piece.toLowerCase();
    if (!rowOf.has(lower) && piece !== '<mask>') rowOf.set(lower, row);
  });
  const rows = [...rowOf.values()];
  return { pieces: [...rowOf.keys()], scores: rows.map((row) => +scores[row]!.toFixed(3)), rows };
}

/** Keeps the common pieces of the supported scripts, and then those that the mail uses most. */
export function chooseVocabulary(base: Vocabulary, mail: Iterable<[Wording, number]>): Pruned {
  const all = lowerCased(base);
  const tokenise = createTokeniser(all);
  const use = new Float64Array(all.pieces.length).fill(Infinity, 0, specialCount);
  const left = quotas.map(([, quota]) => quota);
  all.pieces.forEach((piece, id) => {
    const script = quotas.findIndex(([pattern]) => pattern.test(piece));
    if (script >= 0 && left[script]!-- > 0) use[id] = Infinity;
  });
  for (const [wording, weight] of mail) {
    for (const id of new Set(tokenise(wording, 256).ids)) use[id]! += weight;
  }
  const used = [...use.keys()].filter((id) => use[id]! > 0);
  const kept = used.sort((a, b) => use[b]! - use[a]! || a - b).slice(0, mostPieces);
  return subset(
    all,
    kept.sort((a, b) => a - b),
  );
}
