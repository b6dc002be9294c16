import { domainToUnicode } from 'node:url';
import lookAlikeTable from '../../../resources/lists/look-alikes.json' with { type: 'json' };

const twins = Object.entries(lookAlikeTable);

/** A form in which names that look the same at a glance are equal: "rnicros0ft" and "microsoft". */
export function skeleton(name: string): string {
  return (name.includes('xn--') ? domainToUnicode(name) : name)
    .normalize('NFD')
    .replace(/\p{M}|[- ]/gu, '')
    .replace(/[^\0-\x7f]/g, (twin) => twins.find(([, all]) => all.includes(twin))?.[0] ?? twin)
    .toLowerCase()
    .replaceAll('rn', 'm')
    .replaceAll('vv', 'w')
    .replace(/[1i|ı]/g, 'l')
    .replaceAll('0', 'o');
}

/** Whether one letter added, dropped or changed, or two swapped, turns one word into the other. */
export function oneSlipApart(a: string, b: string): boolean {
  if (a === b || Math.abs(a.length - b.length) > 1) return false;
  // One slip in a word of three letters or more leaves one of its ends alone.
  if (a.length > 2 && a[0] !== b[0] && a[a.length - 1] !== b[b.length - 1]) return false;
  let at = 0;
  while (a[at] === b[at]) at++;
  if (a.length > b.length) return a.slice(at + 1) === b.slice(at);
  if (a.length < b.length) return a.slice(at) === b.slice(at + 1);
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at];
  return a.slice(at + (swapped ? 2 : 1)) === b.slice(at + (swapped ? 2 : 1));
}

/** Whether a name reads as keyboard noise rather than as words. */
export function looksRandom(name: string): boolean {
  return name.split(/[^a-z\d]+/).some((word) => {
    if (word.length < 6) return false;
    const spoken = word.replace(/t?sch|[cstpg]h|ck|ng|([^aeiou\d])\1/g, 'k');
    return /[b-df-hj-np-tv-xz]{6}/.test(spoken) || /(?:[a-z]+\d+){3}/.test(word.slice(0, 40));
  });
}
