import { isIP } from 'node:net';
import { domainToASCII } from 'node:url';
import type { Analysis } from '../../contracts/analysis.ts';
import type { Cue } from '../../contracts/cue.ts';
import type { Header } from '../../contracts/message.ts';
import { isPrivateAddress } from '../../contracts/network.ts';
import type { Host, Hosts } from '../../evidence/knowledge/hosts.ts';
import { readHops } from '../../parse/hops.ts';
import { hostSighting, type Sighting } from '../../report/indicators/collect.ts';

/** Microsoft passes mail among its own servers under several names. */
const microsoftsOwn = /^(?:office365|exchangelabs)\.com$/;

function isPublic(ip: string): boolean {
  return isIP(ip) !== 0 && !isPrivateAddress(ip);
}

/**
 * Picks out what belongs to the attacker. Indicators end up in block lists, and a lure is full of
 * things that must not be blocked: the brand's real pages, a forged sender, a shared mail server.
 */
export class SightingReader {
  readonly #hosts: Hosts;
  readonly #friends: Set<string>;

  /** `friends` are the addresses and domains that the user owns or trusts. */
  constructor(hosts: Hosts, friends: string[]) {
    this.#hosts = hosts;
    this.#friends = new Set(friends);
  }

  *inContent({ summary, identity }: Analysis, suspect: Cue[]): Generator<Sighting> {
    const isRecipient = (address: string): boolean =>
      summary.recipients.some((recipient) => recipient.address === address);
    const { from, replyTo, links, attachments } = summary;
    // Mail "from" its own recipient is forged, or was rewritten by a list.
    const borrowed = identity.proof !== 'confirmed' || identity.viaList;
    if (identity.proof !== 'failed' && !(borrowed && isRecipient(from.address))) {
      yield* this.#address(from.address, 'sender');
    }
    for (const { address } of replyTo) {
      if (address === from.address || (identity.viaList && isRecipient(address))) continue;
      yield* this.#address(address, 'reply address');
    }
    for (const target of links) yield* this.#link(target);
    for (const [index, { type, size, sha256 }] of attachments.entries()) {
      const cued = suspect.some(({ field, item }) => field === 'attachment' && item === index);
      // Pictures are mostly the real brand's logo.
      if (size > 0 && (cued || !type.startsWith('image/'))) {
        yield { type: 'hash', value: sha256, role: 'attachment' };
      }
    }
  }

  /** The first outside server on the way back from the mailbox. Anything earlier may be forged. */
  *inRoute(headers: Header[]): Generator<Sighting> {
    const owner = (name: string): string =>
      this.#hosts.describe(name).domain.replace(microsoftsOwn, 'outlook.com');
    const entry = readHops(headers).findLast(
      ({ from, by, ip }) => isPublic(ip) && owner(from) !== owner(by),
    );
    if (entry && this.#isAttackers(this.#hosts.describe(entry.from))) {
      yield hostSighting(entry.ip, 'sending server');
    }
  }

  #isFriend({ name, domain }: Host): boolean {
    return this.#friends.has(name) || this.#friends.has(domain);
  }

  /** Whether blocking the whole host would hurt nobody else, as far as the lists can tell. */
  #isAttackers(host: Host): boolean {
    const shared = host.freeMail || host.role === 'shortener' || host.role === 'tracker';
    return host.standing === 'obscure' && !shared && !this.#isFriend(host);
  }

  *#address(address: string, role: Sighting['role']): Generator<Sighting> {
    const name = domainToASCII(/@([^@]+)$/.exec(address)?.[1] ?? '');
    if (!name.includes('.') || isIP(name) || this.#friends.has(address)) return;
    const host = this.#hosts.describe(name);
    if (this.#isFriend(host) || (host.standing === 'well-known' && !host.freeMail)) return;
    yield { type: 'address', value: address, role };
    if (this.#isAttackers(host)) yield hostSighting(name, role);
  }

  *#link(target: string): Generator<Sighting> {
    const url = URL.parse(target);
    if (url?.protocol === 'mailto:') yield* this.#address(url.pathname.toLowerCase(), 'link');
    if (!url || !/^(?:https?|ftp):$/.test(url.protocol)) return;
    const host = this.#hosts.describe(url.hostname);
    if (this.#isFriend(host) || (host.standing === 'well-known' && host.role === 'own')) return;
    const sighting = hostSighting(url.hostname, 'link');
    const blockable = sighting.type === 'ip' ? isPublic(sighting.value) : this.#isAttackers(host);
    // The bare address of a shared host would stand for all of it.
    if (blockable || url.href !== `${url.origin}/`)
      yield { type: 'url', value: target, role: 'link' };
    if (blockable && /[.:]/.test(sighting.value)) yield sighting;
  }
}
