import type { Random } from '../../../electron/report/disguise/random.ts';
import { pickDisguise } from '../augment.ts';
import type { Mail } from './mail.ts';
import { fillIn, slotValues } from './written.ts';

/** What the public corpus puts in place of its recipients. It would give unwanted mail away. */
const honeypotCompanies =
  /\b(?:northwind|litware|wingtip|tailspin|adatum|fourthcoffee|contoso|fabrikam|proseware|woodgrove|enron|monkey)\b(?!\.\w)/gi;
const honeypotNames = /\b(?:ana|maria|morgan|lee|robin|sam|alex|kim|jose|jordan|taylor|chris)\b/gi;
const listFooter = /^(?:_{20,}|-{20,}|-- ?)\n[^]{0,200}(?:mailing list|unsubscribe)[^]*/im;
const strayMarkup = /<\/?[a-z][^<>]{0,600}>|\ufffd/gi;

const brandSlots = ['bank', 'shop', 'carrier', 'service', 'pay'];
const slotOfBrand = new Map(
  brandSlots.flatMap((slot) => slotValues(slot).map((brand) => [brand.toLowerCase(), slot])),
);
const brands = new RegExp(
  `\\b(?:${[...slotOfBrand.keys()].filter((brand) => /^[a-z ]{4,}$/.test(brand)).join('|')})\\b`,
  'gi',
);

function editBoth(mail: Mail, edit: (text: string) => string): Mail {
  return { ...mail, subject: edit(mail.subject), body: edit(mail.body) };
}

function replaceAlike(mail: Mail, pattern: RegExp, replacementOf: (found: string) => string): Mail {
  const chosen = new Map<string, string>();
  return editBoth(mail, (text) =>
    text.replace(pattern, (found) => {
      const key = found.toLowerCase();
      if (!chosen.has(key)) chosen.set(key, replacementOf(key));
      return chosen.get(key)!;
    }),
  );
}

/** Removes what says where a message was collected. */
export function scrub(mail: Mail, random: Random): Mail {
  const plain = editBoth(mail, (text) => text.replace(strayMarkup, ' ').replace(listFooter, ''));
  const renamed = replaceAlike(plain, honeypotCompanies, () => fillIn('<org>', 'en', random));
  return replaceAlike(renamed, honeypotNames, () => fillIn('<name>', 'en', random));
}

/**
 * The same request in other clothes. Every class gets the same brands, wrapping, filler and
 * disguises, so that none of them can stand in for the label.
 */
export function vary(mail: Mail, language: string, fillers: Mail[], random: Random): Mail {
  const varied = replaceAlike(mail, brands, (brand) =>
    fillIn(`<${slotOfBrand.get(brand)}>`, language, random),
  );
  const wrapping = (slot: string): string => fillIn(`<${slot}>`, language, random);
  if (random.chance(0.3)) varied.body = `${wrapping('header')}\n${varied.body}`;
  for (let count = random.below(4); count > 0; count--) varied.body += `\n${wrapping('footer')}`;
  if (random.chance(0.08)) varied.body += `\n${random.pick(fillers).body.slice(0, 500)}`;
  // A little less for genuine mail, which is seldom disguised.
  const disguised = random.chance(mail.label === 'legitimate' ? 0.2 : 0.3);
  return disguised ? editBoth(varied, pickDisguise(random)) : varied;
}
