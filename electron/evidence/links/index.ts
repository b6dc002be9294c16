import type { Cue } from '../../contracts/cue.ts';
import { cue, type Scene } from '../scene.ts';
import { findDestinations, inLink, nameLink, type Destination } from './destination.ts';
import { trickCues } from './tricks.ts';

export function* linkCues(scene: Scene): Iterable<Cue> {
  const destinations = findDestinations(scene);
  yield* trickCues(destinations, scene);
  if (scene.identity.viaList && scene.claim?.place.field !== 'sender') return;
  const diversion = mailtoAstray(scene);
  if (diversion) yield diversion;
  else if (destinations.length > 0) yield* directionCues(destinations, scene);
}

/** Some lures have no page at all: their button starts a reply to the scammer. */
function mailtoAstray({ message, claim, sender, brands, hosts }: Scene): Cue | undefined {
  if (claim?.place.field !== 'sender' || (sender && brands.owns(claim.brand, sender)))
    return undefined;
  for (const [index, link] of message.links.entries()) {
    const [, address, host] = /^mailto:([^@?]{1,100}@([\w.-]+))/.exec(link.target) ?? [];
    if (!host || brands.owns(claim.brand, hosts.describe(host.toLowerCase()))) continue;
    return cue(
      'link-leaves-brand',
      `A link writes to ${address}, which is not a known address of ${claim.brand.name}.`,
      inLink({ link, index }),
    );
  }
  return undefined;
}

/** Where the links lead as a whole, against who is said to be writing. At most one of these applies. */
function* directionCues(
  destinations: Destination[],
  { sender, claim, brands }: Scene,
): Iterable<Cue> {
  const brand = claim?.brand;
  const ofBrand = ({ host }: Destination): boolean =>
    brand !== undefined && brands.owns(brand, host);
  const unvouched = ({ host }: Destination): boolean =>
    host.role === 'own' ? host.standing === 'obscure' : host.role !== 'tracker';
  const strangers = destinations.filter(
    (each) => !each.home && each.host.name !== sender?.name && !ofBrand(each) && unvouched(each),
  );
  // A click counter may lead anywhere, whoever runs it.
  const ends = ({ host }: Destination): boolean => host.role !== 'tracker';
  const home = destinations.filter((each) => each.home && ends(each));

  // A brand named in a subject may only be the topic.
  const posing =
    brand &&
    claim.place.field !== 'subject' &&
    !(sender && home.length > 0 && brands.owns(brand, sender));
  const astray = posing && destinations.find((each) => !ofBrand(each) && unvouched(each));
  if (astray) {
    const reason = `${nameLink(astray)} leads to ${astray.host.name}, which is not a known site of ${brand.name}.`;
    yield cue('link-leaves-brand', reason, inLink(astray));
  } else if (strangers.length > 0) {
    if (!sender || home.length > strangers.length) return;
    const stranger = strangers[0]!;
    const reason = `${nameLink(stranger)} leads to ${stranger.host.name}, which has no clear tie to the sender, ${sender.domain}.`;
    yield cue('link-leaves-sender', reason, inLink(stranger));
  } else if (home.length > 0) {
    const first = home[0]!;
    const reason = `Its links stay with the sender, ${first.host.domain}, or with sites in wide use.`;
    yield cue(
      first.host.standing === 'obscure' ? 'links-stay-with-sender' : 'links-stay-on-known-site',
      reason,
      inLink(first),
    );
  } else if (destinations.every((each) => ofBrand(each) && ends(each))) {
    const first = destinations[0]!;
    yield cue(
      'links-stay-on-known-site',
      `Its links all lead to ${first.host.domain}, or other sites of ${brand!.name}.`,
      inLink(first),
    );
  }
}
