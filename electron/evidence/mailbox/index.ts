import type { Analysis } from '../../contracts/analysis.ts';
import type { Cue } from '../../contracts/cue.ts';
import type { Mailbox } from '../../contracts/mailbox.ts';
import { formatAddress, type Address } from '../../contracts/message.ts';
import type { Host, Hosts } from '../knowledge/hosts.ts';
import { oneSlipApart, skeleton } from '../knowledge/likeness.ts';
import { cue, hostOf, inHeaders, inSender, inShown } from '../scene.ts';

const day = 24 * 60 * 60 * 1000;
/** A sender stays new for this long, so a burst of messages does not make one familiar. */
const newcomerPeriod = 30 * day;

/** Cues from what the mailbox knows. Only the user's own acts earn a sender trust. */
export class MailboxReader {
  readonly #mailbox: Mailbox;
  readonly #hosts: Hosts;
  readonly #writtenTo: Set<string>;
  readonly #addressesByName = new Map<string, Set<string>>();
  readonly #ownDomains: Set<string>;
  readonly #knownDomains = new Map<string, { host: Host; shape: string }>();
  readonly #nearMisses = new WeakMap<Host, Host | undefined>();

  constructor(mailbox: Mailbox, hosts: Hosts) {
    this.#mailbox = mailbox;
    this.#hosts = hosts;
    const people = [...mailbox.keyPeople, ...mailbox.writtenTo];
    this.#writtenTo = new Set(people.map(({ address }) => address.toLowerCase()));
    for (const person of people) {
      const key = nameKey(person);
      const addresses = this.#addressesByName.get(key) ?? new Set();
      if (key) this.#addressesByName.set(key, addresses.add(person.address.toLowerCase()));
    }
    const describe = (names: string[]): Host[] =>
      names
        .map((name) => hosts.describe(hostOf(name)))
        .filter((host) => host.label && !host.freeMail);
    const own = describe([...mailbox.ownDomains, ...mailbox.ownAddresses]);
    this.#ownDomains = new Set(own.map(({ domain }) => domain));
    for (const host of [...own, ...describe([...this.#writtenTo].sort())]) {
      this.#knownDomains.set(host.domain, { host, shape: skeleton(host.label) });
    }
  }

  read(analysis: Analysis): Cue[] {
    if (!analysis.summary.from.address) return [];
    return [
      ...this.#listCues(analysis),
      ...this.#historyCues(analysis),
      ...this.#impostorCues(analysis),
    ];
  }

  *#listCues({ summary: { from }, identity }: Analysis): Iterable<Cue> {
    const place = inSender(formatAddress(from), from.address);
    const host = hostOf(from.address);
    const covers = (entry: string): boolean => {
      const domain = entry.replace(/^@/, '');
      return entry === from.address || host === domain || host.endsWith(`.${domain}`);
    };
    const blocked = this.#mailbox.blocked.find(covers);
    // Trusting a free-mail domain would trust everyone.
    const trusted = this.#mailbox.trusted.find((entry) =>
      identity.freeMail ? entry === from.address : covers(entry),
    );
    if (blocked) yield cue('blocked-sender', `You blocked ${blocked}.`, place);
    else if (trusted && identity.proof === 'confirmed') {
      yield cue(
        'trusted-sender',
        `You trust ${trusted}, and your mail server confirmed that this comes from there.`,
        place,
      );
    }
  }

  *#historyCues({ summary, identity }: Analysis): Iterable<Cue> {
    const { from, date, references } = summary;
    const place = inSender(formatAddress(from), from.address);
    if (identity.proof === 'failed') {
      if (identity.viaList || !this.#knownDomains.has(identity.domain)) return;
      const whose = this.#ownDomains.has(identity.domain)
        ? 'your own domain'
        : 'a domain that you write to';
      yield cue(
        'familiar-domain-forged',
        `It uses ${identity.domain}, ${whose}, without permission.`,
        place,
      );
      return;
    }

    if (this.#writtenTo.has(from.address)) {
      // Without proof, anyone who knows a correspondent's address could borrow this.
      const confirmed = identity.proof === 'confirmed';
      const reason = `You have written to ${from.address}${confirmed ? ', and this comes from there' : ''}.`;
      yield cue(confirmed ? 'known-correspondent' : 'known-address', reason, place);
      return;
    }
    if (identity.proof === 'confirmed' && this.#ownDomains.has(identity.domain)) {
      yield cue(
        'colleague',
        `Your mail server confirmed that this comes from your own domain, ${identity.domain}.`,
        place,
      );
      return;
    }
    const answered = references.slice(-20).find((id) => this.#mailbox.sentByUser(id));
    if (answered && !this.#nearMiss(identity.domain)) {
      yield cue('answers-your-mail', 'It answers a message that you sent.', inHeaders(answered));
      return;
    }

    const { historyStart } = this.#mailbox;
    if (identity.viaList || date === null || historyStart === null) return;
    if (date - historyStart < newcomerPeriod * 2 || this.#ownDomains.has(identity.domain)) return;
    if (date - (this.#mailbox.firstHeardFrom(from.address) ?? date) < newcomerPeriod) {
      yield cue(
        'first-contact',
        `${from.address} is new to this mailbox, and you have never written to it.`,
        place,
      );
    }
  }

  *#impostorCues({ summary: { from, replyTo }, identity }: Analysis): Iterable<Cue> {
    if (identity.viaList) return;
    const shown = formatAddress(from);
    for (const { address } of [from, ...replyTo.slice(0, 3)]) {
      const host = this.#hosts.describe(hostOf(address));
      const real = this.#nearMiss(host.domain);
      if (!real) continue;
      const whose = this.#ownDomains.has(real.domain) ? 'your own' : 'which you write to';
      const place = address === from.address ? inSender(shown, host.name) : inHeaders(address);
      yield cue(
        'near-miss-domain',
        `${host.domain} is easily mistaken for ${real.domain}, ${whose}.`,
        place,
      );
      break;
    }

    const usual = this.#addressesByName.get(nameKey(from));
    if (!usual || this.#writtenTo.has(from.address)) return;
    // Colleagues have aliases, and services such as code hosts write in their users' names.
    const vouched =
      !identity.freeMail &&
      identity.proof !== 'failed' &&
      (this.#knownDomains.has(identity.domain) ||
        this.#hosts.describe(identity.domain).standing === 'well-known');
    if (vouched) return;
    const known = [...usual].sort()[0];
    const reason = `You know ${from.name}${known ? ` as ${known}` : ''}, but this comes from ${from.address}.`;
    yield cue(
      'known-name-new-address',
      reason,
      inShown('sender', shown, { start: 0, end: shown.length }),
    );
  }

  /** The familiar domain that an unfamiliar, little-used one could be taken for. */
  #nearMiss(domain: string): Host | undefined {
    const host = this.#hosts.describe(domain);
    if (this.#knownDomains.has(domain) || host.standing !== 'obscure' || host.label.length < 4)
      return undefined;
    if (!this.#nearMisses.has(host)) {
      const shape = skeleton(host.label);
      const match = this.#knownDomains
        .values()
        .find(
          (known) =>
            known.shape === shape || (known.shape.length > 5 && oneSlipApart(known.shape, shape)),
        );
      this.#nearMisses.set(host, match?.host);
    }
    return this.#nearMisses.get(host);
  }
}

/** The same for "Lee, Ann" and "Ann Lee (CEO)"; empty for a single word, which many people share. */
function nameKey({ name }: Address): string {
  const words =
    name
      .slice(0, 200)
      .replace(/\(.*|\s[|–-]\s.*/, '')
      .match(/[\p{L}\p{M}\d]{2,}/gu) ?? [];
  if (name.includes('@') || (words.length < 2 && !/\p{sc=Han}{2}/u.test(name))) return '';
  return words.map(skeleton).sort().join(' ');
}
