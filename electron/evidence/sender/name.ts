import type { Cue } from '../../contracts/cue.ts';
import { headerValue, type Message } from '../../contracts/message.ts';
import type { Host } from '../knowledge/hosts.ts';
import { cue, hostOf, inShown, shorten, type Scene } from '../scene.ts';
import { foldedName } from './claim.ts';
import { relaysUser } from './relay.ts';
import { roleWords } from './roles.ts';

const writtenDomain =
  /(?<![\w.-])(?:[a-z\d-]{1,63}\.){1,4}(?:com|net|org|gov|edu|de|fr|nl|it|es|uk|br|jp|cn)\b/;

const ornament = /[*_~#!]{2,}|\.{2}|^[*_~#.]|(?![©®™])\p{Extended_Pictographic}/u;

/** The sender's name, against the address behind it. At most one of these applies. */
export function* nameCues(scene: Scene): Iterable<Cue> {
  const { message, identity, sender, claim, brands, hosts } = scene;
  if (isMailServer(message)) return;
  if (!sender) {
    if (claim?.place.field !== 'sender' || !message.authentication) return;
    yield cue(
      'sender-not-brand',
      `It says it is from ${claim.brand.name}, but gives no address.`,
      claim.place,
    );
    return;
  }
  const name = foldedName(message).slice(0, 300);
  const shownName = `“${shorten(message.from.name)}”`;
  const place = inShown('sender', message.sender.shown, {
    start: 0,
    end: message.from.name.length,
  });
  const origin = sender.freeMail ? `the personal mailbox ${message.from.address}` : sender.domain;

  const foreignClaim = claim && (sender.freeMail || !brands.owns(claim.brand, sender));
  const matches = !sender.freeMail && nameMatches(name, sender);
  // A carrier or card issuer names its partner beside itself.
  const coBranded = matches && identity.proof === 'confirmed' && sender.standing === 'well-known';
  if (foreignClaim && claim.place.field === 'sender' && !coBranded) {
    yield cue(
      'sender-not-brand',
      `It says it is from ${claim.brand.name}, but was sent from ${origin}.`,
      claim.place,
    );
    return;
  }

  // A list rewrites addresses, which excuses everything but a borrowed name.
  if (identity.viaList) return;

  // Shops and newspapers name other brands all the time, under a name of their own.
  const ownVoice =
    sender.standing !== 'obscure' &&
    !sender.freeMail &&
    (matches || identity.proof === 'confirmed');
  if (foreignClaim && !ownVoice && message.references.length === 0) {
    yield cue(
      'speaks-for-brand',
      `It speaks in the name of ${claim.brand.name}, but was sent from ${origin}.`,
      claim.place,
    );
  }

  const own = message.recipients
    .slice(0, 3)
    .map(({ address }) => hosts.describe(hostOf(address)))
    .find(
      (host) =>
        !host.freeMail &&
        host.domain !== sender.domain &&
        host.label.length > 3 &&
        name.includes(host.label),
    );
  const written = writtenDomain.exec(name)?.[0];
  if (matches) {
    // A forger can copy the domain as easily as the name.
    if (
      identity.proof !== 'confirmed' ||
      sender.role === 'user-content' ||
      brands.imitatedBy(sender) ||
      relaysUser(scene)
    )
      return;
    yield cue(
      'name-matches-domain',
      `The name ${shownName} agrees with its domain, ${sender.domain}.`,
      place,
    );
  } else if (own && !/ via /.test(name)) {
    yield cue(
      'poses-as-your-organisation',
      `The name ${shownName} borrows your own domain, ${own.domain}, but it was sent from ${origin}.`,
      place,
    );
  } else if (written && hosts.describe(written).domain !== sender.domain) {
    yield cue(
      'name-shows-other-domain',
      `The name shows ${written}, but it was sent from ${origin}.`,
      place,
    );
  } else if (!claim || foreignClaim) {
    if (roleWords.find(name).length === 0) return;
    yield cue(
      'official-name-unrelated',
      `The name ${shownName} sounds official, but has nothing to do with ${origin}.`,
      place,
    );
  }
}

export function* ornamentCues({ message: { from, sender } }: Scene): Iterable<Cue> {
  const found = ornament.exec(from.name.slice(0, 300));
  if (!found) return;
  const place = inShown('sender', sender.shown, {
    start: found.index,
    end: found.index + found[0].length,
  });
  yield cue(
    'name-decorated',
    `The name “${shorten(from.name)}” is dressed up with symbols.`,
    place,
  );
}

/** A bounce: servers sign these with whatever name their software has. */
function isMailServer({ from, headers }: Message): boolean {
  const report = headerValue(headers, 'content-type').toLowerCase().startsWith('multipart/report');
  return (
    from.address.startsWith('mailer-daemon@') || (report && from.address.startsWith('postmaster@'))
  );
}

export function nameMatches(name: string, { label }: Host): boolean {
  const domain = label.replaceAll('-', '');
  const words = name
    .normalize('NFD')
    .replace(/\p{M}|'/gu, '')
    .split(/[^a-z\d]+/)
    .filter(Boolean);
  if (domain.length < 2 || words.length === 0) return false;
  if (words.includes(domain) || (domain.length > 3 && words.join('').includes(domain))) return true;
  if (words.length > 2 && domain === words.map((word) => word[0]).join('')) return true;
  return words.some(
    (word) => word.length > 3 && domain.includes(word) && roleWords.find(word).length === 0,
  );
}
