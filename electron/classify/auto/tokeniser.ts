import type { Message } from '../../contracts/message.ts';
import type { Passage, Places } from '../highlights.ts';
import type { Tokens } from '../token-model.ts';
import { maskWord, subjectStart } from './mask.ts';
import { createUnigram, specialIds, wordMark, type Vocabulary } from './unigram.ts';
import { WordCache, type WordPiece } from './word-cache.ts';

export type Wording = Pick<Message, 'subject' | 'body' | 'attachments'>;
export type Tokeniser = (message: Wording, limit: number) => Tokens;

interface Gathered {
  ids: number[];
  places: Places | undefined;
}

const subjectTokens = 32;
/** A body shorter than this is a cover note, and the lure may be in an attachment. */
const coverNoteTokens = 100;
/** Longer runs are read in parts, which bounds the cost of text without spaces. */
const longestWord = 256;
/** A longer web address is not worth highlighting. */
const longestWrittenLink = 40;

const unspaced = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;
const letters = /[\p{L}\p{N}](?:.*[\p{L}\p{N}\p{M}])?/u;
const linkStart = /^\W*https?:\/\/[!-~]*$/;

function isSpace(code: number): boolean {
  return code <= 32 || code === 0xa0 || code === 0x3000;
}

export function createTokeniser(vocabulary: Vocabulary): Tokeniser {
  const split = createUnigram(vocabulary);
  const cache = new WordCache(splitWord);

  function splitWord(word: string): WordPiece[] {
    if (word.length > longestWrittenLink && linkStart.test(word)) return linkPieces;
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

  function append(tokens: Gathered, passage: Passage, from: number, limit: number): void {
    const { ids, places } = tokens;
    const { entries } = cache;
    const text = passage.text.folded;
    for (let start = from; start < text.length && ids.length < limit;) {
      let end = start;
      while (end < text.length && !isSpace(text.charCodeAt(end))) {
        if (++end - start >= longestWord && text.charCodeAt(end) > 127) break;
      }
      if (end === start) end++;
      else {
        let at = cache.find(text, start, Math.min(end, start + longestWord));
        for (let left = entries[at++]!; left > 0 && ids.length < limit; left--, at += 3) {
          ids.push(entries[at]!);
          if (!places) continue;
          const place = { passage, start: start + entries[at + 1]!, end: start + entries[at + 2]! };
          places.push(place.end > place.start ? place : null);
        }
      }
      start = end;
    }
  }

  function gather(
    { subject, body, attachments }: Wording,
    limit: number,
    places?: Places,
  ): number[] {
    const tokens: Gathered = { ids: [specialIds.start], places };
    places?.push(null);
    const subjectFrom = subjectStart(subject.folded);
    append(tokens, { field: 'subject', text: subject }, subjectFrom, subjectTokens);
    const bodyFrom = tokens.ids.push(specialIds.separator);
    places?.push(null);
    append(tokens, { field: 'body', text: body }, 0, limit);
    if (tokens.ids.length - bodyFrom < coverNoteTokens) {
      attachments.forEach(({ inspection }, item) => {
        // An attached message gets a reading of its own.
        if (!inspection || inspection.message) return;
        append(tokens, { field: 'attachment', item, text: inspection.text }, 0, limit);
      });
    }
    return tokens.ids;
  }

  return (message, limit) => ({
    ids: gather(message, limit),
    findPlaces() {
      const places: Places = [];
      gather(message, limit, places);
      return places;
    },
  });
}
