import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'tldts';
import { detached } from '../../contracts/strings.ts';
import { DomainFilter } from './domain-filter.ts';

export interface Host {
  name: string;
  /** The part that one owner controls; on shared hosting, the tenant's. */
  domain: string;
  /** The domain without its ending. */
  label: string;
  standing: 'well-known' | 'established' | 'obscure';
  role: 'own' | 'user-content' | 'shortener' | 'tracker' | 'address';
  freeMail: boolean;
  /** Under an ending that is cheap or free to register, and much abused. */
  cheapEnding: boolean;
}

const cheapEndings = new Set(
  `autos beauty best bid boats bond buzz cam cc cf cfd christmas click club cyou date digital faith fit fun
  ga gq hair help homes icu ink lat life link live loan lol makeup men ml mom monster mov online pics pw quest
  racing rest review sbs shop site skin space store stream su support tk top uno vip wang website win work world
  xin xyz zip my.id biz.id web.id`.split(/\s+/),
);
/** Registries that admit only governments and schools. */
const official =
  /(?:^|\.)(?:gov|mil|edu|int)$|^(?:gov|gob|gouv|go|gv|gc|govt|ac|edu|jus|nhs)\.[a-z]{2}$/;
const cacheSize = 20_000;

export function readLines(listsFolder: string, name: string): string[] {
  const lines = readFileSync(join(listsFolder, name), 'utf8').split('\n');
  return lines.filter((line) => line && line[0] !== '#');
}

/** What the shipped lists know of a host. */
export class Hosts {
  readonly #cache = new Map<string, Host>();
  readonly #roles = new Map<string, Host['role']>();
  readonly #wellKnown: Set<string>;
  readonly #freeMail: Set<string>;
  readonly #established: DomainFilter;
  readonly #dynamicDns: DomainFilter;

  constructor(listsFolder: string) {
    this.#wellKnown = new Set(readLines(listsFolder, 'well-known.txt'));
    this.#freeMail = new Set(readLines(listsFolder, 'free-mail.txt'));
    this.#established = new DomainFilter(readFileSync(join(listsFolder, 'established.bin')));
    this.#dynamicDns = new DomainFilter(readFileSync(join(listsFolder, 'dynamic-dns.bin')));
    for (const [file, role] of [
      ['shorteners.txt', 'shortener'],
      ['gateways.txt', 'user-content'],
      ['user-content.txt', 'user-content'],
      ['trackers.txt', 'tracker'],
    ] as const) {
      for (const host of readLines(listsFolder, file).join(' ').split(' '))
        this.#roles.set(host, role);
    }
  }

  describe(name: string): Host {
    let host = this.#cache.get(name);
    if (!host) {
      if (this.#cache.size >= cacheSize) this.#cache.clear();
      host = this.#lookUp(detached(name));
      this.#cache.set(host.name, host);
    }
    return host;
  }

  #lookUp(name: string): Host {
    const parsed = parse(name, { allowPrivateDomains: true, validateHostname: false });
    const domain = parsed.domain ?? name;
    const ending = parsed.publicSuffix ?? '';
    const isOfficial = official.test(parse(name).publicSuffix ?? '');
    const wellKnown = isOfficial || this.#wellKnown.has(domain);
    const shared = parsed.isPrivate
      ? !isOfficial
      : !wellKnown && name !== domain && this.#dynamicDns.has(domain);
    return {
      name,
      domain,
      label: parsed.domainWithoutSuffix ?? '',
      standing: wellKnown
        ? 'well-known'
        : this.#established.has(domain)
          ? 'established'
          : 'obscure',
      role: parsed.isIp ? 'address' : (this.#listedRole(name) ?? (shared ? 'user-content' : 'own')),
      freeMail: this.#freeMail.has(name),
      cheapEnding: cheapEndings.has(ending),
    };
  }

  #listedRole(name: string): Host['role'] | undefined {
    const labels = name.split('.').slice(-6);
    return labels.map((_, at) => this.#roles.get(labels.slice(at).join('.'))).find(Boolean);
  }
}
