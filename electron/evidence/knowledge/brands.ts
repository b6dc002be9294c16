import { readLines, type Host } from './hosts.ts';
import { oneSlipApart, skeleton } from './likeness.ts';
import { Phrases, type Found } from './phrases.ts';

export interface Brand {
  name: string;
  /** Whole domains, and `label.*` for a label under any ending. */
  domains: Set<string>;
  labels: string[];
}

export interface BrandName {
  brand: Brand;
  /** Also an ordinary word or a personal name. */
  ambiguous: boolean;
}

export class Brands {
  readonly #names = new Phrases<BrandName>();
  readonly #bySkeleton = new Map<string, BrandName>();
  /** The skeletons that are long enough to be misspelt, under each length that a slip gives them. */
  readonly #bySlippedLength: [string, BrandName][][] = [];
  readonly #distinctive: { name: string; brand: Brand }[] = [];
  readonly #byDomain = new Map<string, Brand>();
  readonly #imitated = new WeakMap<Host, Brand | null>();

  constructor(listsFolder: string) {
    for (const line of readLines(listsFolder, 'brands.txt')) {
      const [names, domains] = line.split(' = ').map((side, at) => side.split(at ? ' ' : '|'));
      const brand: Brand = {
        name: names![0]!.replace('~', ''),
        domains: new Set(domains),
        labels: [],
      };
      for (const domain of domains!)
        if (!this.#byDomain.has(domain)) this.#byDomain.set(domain, brand);
      for (const written of names!) {
        const name = written.replace('~', '').toLowerCase();
        const entry = { brand, ambiguous: written[0] === '~' };
        this.#names.add(name, entry);
        if (name.includes(' ')) this.#names.add(name.replaceAll(' ', ''), entry);
        if (name.length < 3 || name > 'zz') continue;
        this.#bySkeleton.set(skeleton(name), entry);
        brand.labels.push(name.normalize('NFD').replace(/[^a-z\d]/g, ''));
      }
    }
    for (const entry of this.#bySkeleton) {
      const [name, { brand, ambiguous }] = entry;
      const { length } = name;
      if (length >= 6 && !ambiguous) this.#distinctive.push({ name, brand });
      // Shorter names are one slip away from ordinary words.
      if (length <= 8) continue;
      for (const slip of [-1, 0, 1]) (this.#bySlippedLength[length + slip] ??= []).push(entry);
    }
  }

  mentions(folded: string): Found<BrandName>[] {
    return this.#names.find(folded);
  }

  /** The brand whose name a word imitates, as "paypai" does. */
  spelledLike(word: string): BrandName | undefined {
    if (word.length < 5) return undefined;
    const shape = skeleton(word);
    const slipped = (): BrandName | undefined =>
      this.#bySlippedLength[shape.length]?.find((entry) => oneSlipApart(entry[0], shape))?.[1];
    return this.#bySkeleton.get(shape) ?? (word.length >= 8 ? slipped() : undefined);
  }

  ownerOf(host: Host): Brand | undefined {
    if (host.role === 'user-content') return undefined;
    const anyEnding = defended(host) ? this.#byDomain.get(`${host.label}.*`) : undefined;
    return this.#byDomain.get(host.domain) ?? anyEnding;
  }

  /** No list has all of a brand's domains, so one in wide use that bears its name is taken as its own. */
  owns(brand: Brand, host: Host): boolean {
    if (host.role === 'user-content') return false;
    if (brand.domains.has(host.domain)) return true;
    if (brand.domains.has(`${host.label}.*`) && defended(host)) return true;
    if (host.standing === 'obscure') return false;
    const name = host.name.replaceAll('-', '');
    return (
      brand.domains.has(host.name.split('.').slice(-3).join('.')) ||
      brand.labels.some((label) =>
        label.length > 3 ? name.includes(label) : host.label.startsWith(label),
      )
    );
  }

  /** The brand that an obscure host is named to be taken for. */
  imitatedBy(host: Host): Brand | null {
    if (!this.#imitated.has(host)) this.#imitated.set(host, this.#findImitated(host));
    return this.#imitated.get(host)!;
  }

  #findImitated(host: Host): Brand | null {
    if (!host.label || host.standing !== 'obscure' || host.role === 'tracker' || this.ownerOf(host))
      return null;
    const ending = host.domain.length - host.label.length;
    const labels = host.name.slice(0, -ending).split('.').slice(-8);
    for (const word of [host.label, ...labels.flatMap((label) => label.split(/(?<!xn-?)-+/))]) {
      const entry = this.#bySkeleton.get(skeleton(word));
      if (!entry) continue;
      const misspelt = !entry.brand.labels.includes(word);
      // Offices name their own servers after the software on them, as in "gitlab.example.org".
      const namesServer = word !== host.label && labels.includes(word) && !labels.includes('com');
      const telling = word.length >= 5 && !entry.ambiguous && !namesServer;
      if (misspelt ? word.length >= 5 : telling || lureWords.test(host.name)) return entry.brand;
    }
    const shape = skeleton(host.label);
    const isLure = lureWords.test(host.name);
    const isLike = (name: string): boolean =>
      name.length > 6 && oneSlipApart(shape, name) && !shape.includes(name);
    const found = this.#distinctive.find(
      ({ name }) => (isLure && shape.includes(name)) || isLike(name),
    );
    return found?.brand ?? null;
  }
}

/** Large brands hold their own name in national registries, but not under endings sold worldwide. */
function defended({ standing, cheapEnding, domain }: Host): boolean {
  const national = /\.(?!ai|cm|co|im|io|la|ly|me|nu|to|tv|ws)[a-z]{2}$/.test(domain);
  return standing !== 'obscure' || (national && !cheapEnding);
}

const lureWords =
  /secur|verif|log[io]n|signin|account|support|billing|update|alert|deliver|track|refund|service|help/;
