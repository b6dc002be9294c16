import type { Message } from '../../contracts/message.ts';
import type { Passage } from '../highlights.ts';
import type { Tokens } from '../token-model.ts';
import { maskWord, subjectStart } from './mask.ts';
import { createUnigram, specialIds, wordMark, type Vocabulary } from './unigram.ts';
import { WordCache, type WordPiece } from './word-cache.ts';

export type Wording = Pick<Message, 'subject' | 'body' | 'attachments'>;
export type Tokeniser = (message: Wording, limit: number) => Tokens;

const subjectTokens = 32;
/** A body shorter than this is a cover note, and the lure may be in an attachment. */
const coverNoteTokens = 100;
/** Longer runs are read in parts, which bounds the cost of text without spaces. */
const longestWord = 256;
const longestCachedWord = 40;

const unspaced = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;
const letters = /[\p{L}\p{N}](?:.*[\p{L}\p{N}\p{M}])?/u;
const linkStart = /^\W*https?:\/\/[!-~]*$/;

function isSpace(code: number): boolean {
  return code <= 32 || code === 0xa0 || code === 0x3000;
}

export function createTokeniser(vocabulary: Vocabulary): Tokeniser {
  const split = createUnigram(vocabulary);
  const cache = new WordCache();

  function splitWord(word: string): WordPiece[] {
    const masked = maskWord(word);
    if (!masked) return [];
    const pieces = split(wordMark + masked);
    if (!unspaced.test(masked)) {
      const core = letters.exec(word);
      const start = core?.index ?? 0;
      return pieces.map(({ id }) => ({ id, start, end: start + (core?.[0] ?? word).length }));
    }
    // Without spaces the pieces are the words. Each is looked up, as masking may have moved it.
    let end = 0;
    return pieces.map(({ id }) => {
      const piece = vocabulary.pieces[id]!.replace(wordMark, '');
      const found = word.indexOf(piece, end);
      if (found < 0 || !unspaced.test(piece)) return { id, start: end, end };
      end = found + piece.length;
      return { id, start: found, end };
    });
  }

  const linkPieces = splitWord('http').map(({ id }) => ({ id, start: 0, end: 0 }));

  function piecesOf(text: string, start: number, end: number): WordPiece[] {
    if (end - start <= longestCachedWord) return cache.piecesOf(text, start, end, splitWord);
    const word = text.slice(start, end);
    return linkStart.test(word) ? linkPieces : splitWord(word);
  }

  function append({ ids, places }: Tokens, passage: Passage, from: number, limit: number): void {
    const text = passage.text.folded;
    for (let start = from; start < text.length && ids.length < limit;) {
      let end = start;
      while (end < text.length && !isSpace(text.charCodeAt(end))) {
        if (++end - start >= longestWord && text.charCodeAt(end) > 127) break;
      }
      if (end === start) end++;
      else {
        for (const piece of piecesOf(text, start, Math.min(end, start + longestWord))) {
          if (ids.length === limit) break;
          ids.push(piece.id);
          const place = { passage, start: start + piece.start, end: start + piece.end };
          places.push(piece.end > piece.start ? place : null);
        }
      }
      start = end;
    }
  }

  return ({ subject, body, attachments }, limit) => {
    const tokens: Tokens = { ids: [specialIds.start], places: [null] };
    const subjectFrom = subjectStart(subject.folded);
    append(tokens, { field: 'subject', text: subject }, subjectFrom, subjectTokens);
    const bodyFrom = tokens.ids.push(specialIds.separator);
    tokens.places.push(null);
    append(tokens, { field: 'body', text: body }, 0, limit);
    if (tokens.ids.length - bodyFrom < coverNoteTokens) {
      attachments.forEach(({ inspection }, item) => {
        // An attached message gets a reading of its own.
        if (!inspection || inspection.message) return;
        append(tokens, { field: 'attachment', item, text: inspection.text }, 0, limit);
      });
    }
    return tokens;
  };
}
