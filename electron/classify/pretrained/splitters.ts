import { createUnigram, wordMark, type Vocabulary } from '../auto/unigram.ts';

/** Gives the token ids of a word, or of several, as they are written after a space. */
export type Splitter = (word: string) => number[];

/** For the `tokenizer.json` of a Hugging Face model. */
export async function hubSplitter(description: object): Promise<Splitter> {
  const { Tokenizer } = await import('@huggingface/tokenizers');
  // Without added tokens, mail that spells out "</s>" or "<|im_end|>" stays ordinary text.
  const tokenizer = new Tokenizer({ ...description, added_tokens: [] }, {});
  return (word) => tokenizer.encode(` ${word}`, { add_special_tokens: false }).ids;
}

/** For a pruned multilingual vocabulary, which loads several times faster. */
export function unigramSplitter(vocabulary: Vocabulary): Splitter {
  const split = createUnigram(vocabulary);
  return (word) => split(wordMark + word.normalize('NFKC')).map(({ id }) => id);
}
