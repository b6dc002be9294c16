import type { Cue } from '../../contracts/cue.ts';
import { headerValue, type Address } from '../../contracts/message.ts';
import type { Host } from '../knowledge/hosts.ts';
import { looksRandom } from '../knowledge/likeness.ts';
import { cue, hostOf, inHeaders, inSender, type Scene } from '../scene.ts';
import { foldedName } from './claim.ts';
import { nameMatches } from './name.ts';
import { declaresRelay, relaysUser } from './relay.ts';

/** What the receiving server could prove about the sender's domain. */
export function* proofCues(scene: Scene): Iterable<Cue> {
  const { message, identity, sender, brands } = scene;
  // Lists alter mail and send it on, which breaks every check.
  if (!sender || identity.viaList) return;
  const place = inSender(message.sender.shown, hostOf(message.from.address));
  const { domain } = sender;
  const results = message.authentication;

  if (identity.proof === 'failed') {
    yield cue(
      'sender-forged',
      `Your mail server found that ${domain} did not send this message.`,
      place,
    );
  } else if (identity.proof === 'unknown') {
    // A server that checks only signatures says nothing about unsigned mail.
    if (!results?.spf && !results?.dmarc) return;
    yield cue(
      'sender-unproven',
      `Your mail server checked, and found no proof that this comes from ${domain}.`,
      place,
    );
  } else if (!sender.freeMail && sender.role !== 'user-content') {
    const brand = brands.ownerOf(sender);
    const confirmed = `Your mail server confirmed that this comes from ${domain}`;
    if (!brand && (sender.standing === 'obscure' || !speaksForItself(scene, sender))) return;
    if (relaysUser(scene)) {
      yield cue(
        'sent-through-service',
        `${confirmed}, but any of its users can choose the words.`,
        place,
      );
    } else if (brand) {
      yield cue('sender-is-brand', `${confirmed}, which belongs to ${brand.name}.`, place);
    } else {
      yield cue('sender-established', `${confirmed}, a domain in wide use.`, place);
    }
  }
}

/** A domain's good name covers its own mail: not a tenant's, a stolen mailbox's or a whole campus's. */
function speaksForItself(scene: Scene, sender: Host): boolean {
  const { message, claim, brands, hosts } = scene;
  const name = foldedName(message);
  const linksHome = message.links.some(({ host }) => hosts.describe(host).domain === sender.domain);
  if (name && !nameMatches(name, sender) && !linksHome) return false;
  const borrowsName = claim?.place.field === 'sender' && !brands.owns(claim.brand, sender);
  return (
    !borrowsName && !divertedReply(scene) && !/\.(?:edu|(?:edu|ac)\.[a-z]{2})$/.test(sender.domain)
  );
}

function divertedReply({ message: { from, replyTo }, hosts }: Scene): Address | undefined {
  return replyTo.find(
    ({ address }) => address !== from.address && hosts.describe(hostOf(address)).freeMail,
  );
}

/** What the sender's address says by itself. */
export function* addressCues({ message, identity, sender, brands }: Scene): Iterable<Cue> {
  const { from, headers } = message;
  if (!sender?.name.includes('.')) {
    const delivered = headerValue(headers, 'received') !== '' || message.authentication !== null;
    const automatic = /mailer-daemon|postmaster|mail delivery|^root\b|cron/.test(
      message.sender.folded,
    );
    if (delivered && !automatic) {
      const place = inSender(message.sender.shown, message.sender.shown);
      yield cue('sender-missing', 'It gives no working address for its sender.', place);
    }
    return;
  }
  if (identity.viaList) return;
  const place = inSender(message.sender.shown, hostOf(from.address));
  if (sender.freeMail) {
    yield cue(
      'sender-free-mail',
      `It comes from ${sender.name}, where anyone can open a mailbox under any name.`,
      place,
    );
    return;
  }

  const imitated = brands.imitatedBy(sender);
  if (imitated) {
    yield cue(
      'sender-look-alike',
      `${sender.name} is named like ${imitated.name}, but is not one of its known domains.`,
      place,
    );
  }
  if (sender.role === 'user-content') {
    yield cue(
      'sender-on-shared-host',
      `It was sent from ${sender.name}, an address that anyone can set up in minutes.`,
      place,
    );
  } else if (sender.standing === 'obscure' && !brands.ownerOf(sender)) {
    yield sender.cheapEnding
      ? cue(
          'sender-throwaway',
          `${sender.domain} is a little-known domain with an ending that is cheap to register.`,
          place,
        )
      : cue(
          'sender-obscure',
          `${sender.domain} is not among the million most visited domains.`,
          place,
        );
  }
  const numbered = /[a-z](?!19\d\d|20\d\d)\d{3}/.test(sender.name);
  if (
    sender.standing === 'obscure' &&
    (numbered || looksRandom(from.address.replace(/\+.*@/, '@')))
  ) {
    yield cue(
      'sender-random',
      `The address ${from.address} looks machine-made.`,
      inSender(message.sender.shown, from.address),
    );
  }
}

/** Where replies go, and to whom the message was addressed. */
export function* routingCues(scene: Scene): Iterable<Cue> {
  const { message, identity, sender } = scene;
  const { headers, from, recipients } = message;
  if (identity.viaList) {
    const list = headerValue(headers, 'list-id') || headerValue(headers, 'mailing-list');
    const name = /<([^<>]+)>/.exec(list)?.[1] ?? list;
    yield cue('discussion-list', `It came through the discussion list ${name}.`, inHeaders(list));
    return;
  }

  const diverted = divertedReply(scene);
  const service =
    identity.proof === 'confirmed' && sender?.standing === 'well-known' && !sender.freeMail;
  if (diverted && sender && !(service && declaresRelay(scene))) {
    const reason = `Replies go to the personal mailbox ${diverted.address}, not to ${from.address}.`;
    yield cue('reply-diverted', reason, inHeaders(diverted.address));
  }
  const to = headerValue(headers, 'to');
  const toItself = recipients.length === 1 && recipients[0]!.address === from.address;
  if (
    /undisclosed|^recipients\b/i.test(to) ||
    (toItself && identity.proof !== 'confirmed' && message.authentication)
  ) {
    yield cue(
      'recipients-hidden',
      'It hides whom it was sent to, as mass mailings do.',
      inHeaders(to),
    );
  }
}
