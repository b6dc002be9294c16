import type { Message } from '../../contracts/message.ts';
import { allMatches } from '../../contracts/strings.ts';
import type { BrandName, Brands } from '../knowledge/brands.ts';
import type { Found } from '../knowledge/phrases.ts';
import { inFolded, type Claim } from '../scene.ts';
import { roleWords } from './roles.ts';

const signOff =
  /(?:©|\(c\)|copyright)[\s\d,©-]{0,16}[^\n]{2,30}|\b(?:equipe|équipe|equipo|ihr|uw|het|il team) [^\n]{2,30}(?=\n|$)|(?:^|\n)(?:the |your )?[^\n]{2,25} team(?=\.?\s*(?:\n|$))/g;

/** The sender's name in folded form, without the address that follows it. */
export function foldedName({ from, sender }: Message): string {
  if (!from.name) return '';
  return from.address ? sender.folded.slice(0, sender.folded.lastIndexOf(' <')) : sender.folded;
}

/** The brand that a message presents itself as: in its sender's name, else its sign-off or subject. */
export function findClaim(message: Message, brands: Brands): Claim | null {
  const { sender, subject, body } = message;
  const named = brandInName(foldedName(message), brands) ?? inMailbox(message, brands);
  if (named) return { brand: named.value.brand, place: inFolded('sender', sender, named) };

  const closingStart = Math.max(0, body.folded.length - 1500);
  for (const { 0: line, index } of allMatches(body.folded.slice(closingStart), signOff)) {
    const found = brands.mentions(line)[0];
    if (!found) continue;
    const span = {
      start: closingStart + index + found.start,
      end: closingStart + index + found.end,
    };
    return { brand: found.value.brand, place: inFolded('body', body, span) };
  }

  // A text message has no subject, and names its sender in its first words.
  const [field, text] =
    message.channel === 'sms' ? (['body', body] as const) : (['subject', subject] as const);
  const found = brands.mentions(text.folded.slice(0, 200)).find(({ value }) => !value.ambiguous);
  return found ? { brand: found.value.brand, place: inFolded(field, text, found) } : null;
}

export function brandInName(fullName: string, brands: Brands): Found<BrandName> | undefined {
  // "Ann Lee via Dropbox" and "Ann Lee (Intel)" name a person first.
  const name = fullName.slice(0, 200).replace(/(?<=\S+ \S+) (?:via |\(|\[).*/, '');
  const mentions = brands.mentions(name);
  for (const { 0: word, index } of allMatches(name, /[\p{L}\d]+/gu)) {
    const value = brands.spelledLike(word);
    if (value) mentions.push({ value, start: index, end: index + word.length });
  }
  // Dots, gaps and ornaments may break a name up anywhere.
  const whole = brands.spelledLike(name.replace(/[^\p{L}\d]/gu, ''));
  if (whole) mentions.push({ value: whole, start: 0, end: name.length });
  return mentions.find(({ value, start, end }) => {
    if (!value.ambiguous) return true;
    const rest = `${name.slice(0, start)} ${name.slice(end)}`;
    return !/\p{L}{2}/u.test(rest.replace(/\.com\b/, '')) || roleWords.find(rest).length > 0;
  });
}

/** With no name, clients show the address, so "paypal-service@" does a name's work. */
function inMailbox({ from, sender }: Message, brands: Brands): Found<BrandName> | undefined {
  if (from.name) return undefined;
  return brands.mentions(sender.folded.split('@')[0]!).find(({ value }) => !value.ambiguous);
}
