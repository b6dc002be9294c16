import type { Highlight } from '../../contracts/cue.ts';
import type { Link } from '../../contracts/message.ts';
import type { Host } from '../knowledge/hosts.ts';
import { inShown, type Scene } from '../scene.ts';

/** One place that a link can take the reader to. */
export interface Destination {
  link: Link;
  index: number;
  url: string;
  host: Host;
  /** The words that carry the link. */
  words: string;
  /** On the sender's own domain, or on another of the same brand. */
  home: boolean;
}

export function findDestinations({ message, sender, hosts, brands }: Scene): Destination[] {
  const senderBrand = sender && !sender.freeMail ? brands.ownerOf(sender) : undefined;
  const atHome = (host: Host): boolean => {
    if (!sender || sender.freeMail || host.role === 'user-content') return false;
    if (host.domain === sender.domain) return true;
    if (host.standing !== 'obscure' && host.label === sender.label) return true;
    return senderBrand !== undefined && brands.owns(senderBrand, host);
  };

  const destinations: Destination[] = [];
  for (const [index, link] of message.links.entries()) {
    if (!link.host) continue;
    const text =
      link.attachment === undefined
        ? message.body
        : message.attachments[link.attachment]?.inspection?.text;
    const words =
      text?.shown.slice(link.span.start, Math.min(link.span.end, link.span.start + 300)) ?? '';
    const add = (url: string, name: string): void => {
      const host = hosts.describe(name);
      destinations.push({ link, index, url, host, words, home: atHome(host) });
    };
    add(link.target, link.host);
    if (link.onward) add(link.onward, new URL(link.onward).hostname);
  }
  return destinations;
}

/** Points at the host within the link's target. */
export function inLink({ link, index }: Pick<Destination, 'link' | 'index'>): Highlight {
  const start = Math.max(0, link.target.indexOf(link.host));
  const end = link.host ? start + link.host.length : Math.min(link.target.length, 40);
  return inShown('link', link.target, { start, end }, index);
}

/** How a reason starts when it speaks of this link. */
export function nameLink({ link, words }: Destination): string {
  if (link.origin === 'qr') return 'A QR code';
  if (link.origin === 'form') return 'A form';
  const label = words.replace(/\s+/g, ' ').trim();
  return link.origin === 'anchor' && label.length > 1 && label.length <= 50
    ? `The link “${label}”`
    : 'A link';
}
