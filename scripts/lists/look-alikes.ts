const europeanLetter =
  /^[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Armenian}\p{sc=Cherokee}\p{sc=Coptic}\p{sc=Lisu}]$/u;

/** Pairs that UTS #39 keeps apart, though they pass for one another in running text. */
const nearEnough = 'ᴀaʙbᴅdᴇeꜰfɢgʜhᴊjᴋkʟlᴍmɴnᴘpǫqʀrᴛtвbкkмmнhпnтtьbєeӏlβbεeηnκkτtχxωwϲcϹC';

/** Maps each ASCII letter to the letters that UTS #39 says can be taken for it. */
export function lookAlikeTable(
  confusables: Record<string, { c: string }[]>,
): Record<string, string> {
  const letters = new Map<string, string>();
  for (const [twin, matches] of Object.entries(confusables)) {
    const letter = matches.find(({ c }) => /^[a-z]$/i.test(c))?.c;
    if (!letter || twin < '\u0180' || !europeanLetter.test(twin)) continue;
    if (twin.normalize('NFKC') !== twin) continue;
    // The standard files every upright stroke under "l"; a capital one stands for "I".
    letters.set(twin, letter === 'l' && /\p{Lu}/u.test(twin) ? 'I' : letter);
  }
  for (let at = 0; at < nearEnough.length; at += 2)
    letters.set(nearEnough[at]!, nearEnough[at + 1]!);

  const table: Record<string, string> = {};
  for (const [twin, letter] of letters) table[letter] = (table[letter] ?? '') + twin;
  return table;
}
