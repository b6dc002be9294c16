/** Reply marks and list tags, which say where a message was collected and not what it asks for. */
const subjectTags = /^(?:\s*(?:(?:re|fwd?|aw|wg|tr|rv|r)\s?:|\[[^\s\]]{1,30}\]))+/;

const plainWord = /^[a-zß-ö]{1,32}[.,:!?]?$/;
const link = /(?:https?:\/\/|www\.)[!-~]*/g;
const address = /(?<![\w.+=-])[\w.+=-]+@[\w.-]+/g;
const domain =
  /(?<![a-z\d-])(?:[a-z\d-]+\.){1,8}(?:com|net|org|edu|gov|info|biz|io|co|uk|de|fr|nl|br|jp|cn)\b\S*/g;
const repeatedMark = /([^\p{L}\p{N}])\1+/gu;
const readable = /[\p{L}\p{N}\p{Sc}!?%]/u;
/** Keys, hashes and tracking codes. */
const gibberish = /^[!-~]{33,}$|^(?:[a-z]*\d+[a-z]+){3}/;

export function subjectStart(subject: string): number {
  return subjectTags.exec(subject)?.[0].length ?? 0;
}

/**
 * A folded word without what would identify its sender, recipient or date: who is asking is for
 * the judge. Empty if nothing is left to read.
 */
export function maskWord(word: string): string {
  if (plainWord.test(word)) return word;
  const masked = word
    .normalize('NFKC')
    .replace(link, 'http')
    .replace(address, '@')
    .replace(domain, 'www')
    .replace(repeatedMark, '$1');
  if (gibberish.test(masked) || !(masked === '@' || readable.test(masked))) return '';
  return masked.replace(/\d+(?:[.,:/-]\d+)*/g, '0').replaceAll(' ', '');
}
