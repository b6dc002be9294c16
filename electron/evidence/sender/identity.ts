import { domainToASCII } from 'node:url';
import type { Identity } from '../../contracts/analysis.ts';
import { headerValue, type Message } from '../../contracts/message.ts';
import type { Host, Hosts } from '../knowledge/hosts.ts';
import { hostOf, isLinkedPicture, type Knowledge, type Scene } from '../scene.ts';
import { findClaim } from './claim.ts';

export function setScene(message: Message, knowledge: Knowledge): Scene {
  const name = hostOf(message.from.address);
  const sender =
    name && message.channel === 'mail'
      ? knowledge.hosts.describe(domainToASCII(name) || name)
      : null;
  const claim = findClaim(message, knowledge.brands);
  const proof = sender ? proofOf(message, sender, knowledge.hosts) : 'unknown';
  const identity: Identity = {
    domain: sender?.domain ?? '',
    proof,
    freeMail: sender?.freeMail ?? false,
    viaList: cameThroughList(message),
    brand: claim?.brand.name ?? '',
  };
  return { ...knowledge, message, identity, sender, claim };
}

/** DMARC's relaxed alignment (RFC 7489 §3.1), worked out here when the server gave only SPF or DKIM. */
function proofOf({ authentication }: Message, sender: Host, hosts: Hosts): Identity['proof'] {
  if (!authentication) return 'unknown';
  const { spf, dkim, dmarc } = authentication;
  const aligned = (domain: string): boolean => hosts.describe(domain).domain === sender.domain;
  // Hosted offices that never set up DKIM are signed for under a name that the host derives from theirs.
  const signedByHost = (domain: string): boolean =>
    domain.endsWith('.gappssmtp.com') && domain.startsWith(`${sender.name.replaceAll('.', '-')}.`);

  if (dmarc?.result === 'fail') return 'failed';
  if (dmarc?.result === 'pass' && (!dmarc.domain || aligned(dmarc.domain))) return 'confirmed';
  if (spf?.result === 'pass' && aligned(spf.domain)) return 'confirmed';
  const signers = dkim.filter(({ result }) => result === 'pass').map(({ domain }) => domain);
  if (signers.some((domain) => aligned(domain) || signedByHost(domain))) return 'confirmed';
  const refused = spf?.result === 'fail' || spf?.result === 'softfail';
  return refused && aligned(spf.domain) && signers.length === 0 ? 'failed' : 'unknown';
}

/**
 * Newsletters carry List-Id too; only a discussion list offers an address to post to. Anyone can add
 * those headers, so a bare picture does not pass for a discussion.
 */
function cameThroughList(message: Message): boolean {
  const { headers } = message;
  const named = headerValue(headers, 'list-id') || headerValue(headers, 'mailing-list');
  const posting = headerValue(headers, 'list-post') || headerValue(headers, 'x-beenthere');
  return named !== '' && posting.includes('@') && !isLinkedPicture(message);
}
