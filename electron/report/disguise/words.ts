import { editHtmlText } from './html-text.ts';
import type { Random } from './random.ts';
import type { Edits } from './rewrite.ts';

type WordEdit = (letters: string[], html: boolean) => string;

/** Links, addresses and character references must keep working, so they match first and are kept. */
const keptOrWord = /(?:https?:\/\/|www\.)\S+|[\w.+-]{1,64}@[\w.-]+|&#?\w+;|(\p{L}{4,})/giu;

/** Changes about half of the words of four letters or more. */
function wordEdits(random: Random, edit: WordEdit): Edits {
  const editText = (text: string, html = false): string =>
    text.replace(keptOrWord, (match, word?: string) =>
      word && random.chance(0.5) ? edit(Array.from(word), html) : match,
    );
  return {
    header: editText,
    body: ({ text, html }) => ({
      html,
      text: html ? editHtmlText(text, (run) => editText(run, true)) : editText(text),
    }),
  };
}

type Alphabet = (letter: string) => string;

function swaps(plain: string, twins: string): Alphabet {
  return (letter) => twins[plain.indexOf(letter)] ?? letter;
}

/** An alphabet that Unicode lays out in order, such as the mathematical bold letters. */
function block(capitalA: number, smallA: number): Alphabet {
  return (letter) => {
    const code = letter.charCodeAt(0);
    if (/[A-Z]/.test(letter)) return String.fromCodePoint(capitalA + code - 65);
    return /[a-z]/.test(letter) ? String.fromCodePoint(smallA + code - 97) : letter;
  };
}

const alphabets: Record<string, Alphabet> = {
  cyrillic: swaps('aceijopsxydhABCEHIJKMOPSTX', 'асеіјорѕхуԁһАВСЕНІЈКМОРЅТХ'),
  greek: swaps('aikopuvyABEHIKMNOPTXYZ', 'αικορυνγΑΒΕΗΙΚΜΝΟΡΤΧΥΖ'),
  assorted: swaps('aghilnoquwACDEHLMPRSTW', 'ɑɡհıⅼոօզսԝᎪᏟᎠᎬᎻᏞᎷᏢᎡᏚᎢᎳ'),
  accented: swaps('acdeinorstuyAEIOU', 'ạċḍẹịṇọṛṣṭụỵẠẸỊỌỤ'),
  keyboard: swaps('oOlIie', '00Il13'),
  mathematical: block(0x1d5a0, 0x1d5ba),
  fullWidth: block(0xff21, 0xff41),
};

export function lookAlikeLetters(random: Random): Edits {
  const alphabet = random.pick(Object.values(alphabets));
  return wordEdits(random, (letters) =>
    letters.map((letter) => (random.chance(0.6) ? alphabet(letter) : letter)).join(''),
  );
}

const invisibles = [
  0x00ad, 0x034f, 0x180e, 0x200b, 0x200c, 0x200d, 0x200e, 0x2060, 0x2062, 0x2063, 0xfe00, 0xfeff,
  0xe0020, 0xe0100,
];

export function invisibleCharacters(random: Random): Edits {
  const chosen = [random.pick(invisibles), random.pick(invisibles)];
  const spell = (code: number, html: boolean): string =>
    html && random.chance(0.3) ? `&#${code};` : String.fromCodePoint(code);
  return wordEdits(random, (letters, html) =>
    letters.reduce(
      (word, letter) =>
        word + (random.chance(0.5) ? spell(random.pick(chosen), html) : '') + letter,
    ),
  );
}

export function splitWords(random: Random): Edits {
  const separator = random.pick([' ', ' ', '.', '-', '_', '\u200a']);
  const markup = random.pick(['<span></span>', '<!-- -->', '<wbr>']);
  const breakOnce = (letters: string[], gap: string): string =>
    letters.toSpliced(1 + random.below(letters.length - 1), 0, gap).join('');
  const styles: WordEdit[] = [
    (letters) => letters.join(separator),
    (letters) => breakOnce(letters, separator),
    (letters, html) => breakOnce(letters, html ? markup : separator),
  ];
  return wordEdits(random, random.pick(styles));
}
