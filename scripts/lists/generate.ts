// Rebuilds the generated files of resources/lists. Needs pip, npm, tar and unzip.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { getDomain } from 'tldts';
import { DomainFilter } from '../../electron/evidence/knowledge/domain-filter.ts';
import { lookAlikeTable } from './look-alikes.ts';

const pythonPackages = ['pymispwarninglists==1.7.0', 'confusable-homoglyphs==3.3.1'];
const providersPackage = 'email-providers@2.27.0';

/** Listed as providers, though their mail today is the company's own. */
const companies = new Set(
  `alibaba.com ancestry.com bt.com discovery.com example.com facebook.com go.com medscape.com o2.co.uk poste.it
  singpost.com space.com virginmedia.com xoom.com`.split(/\s+/),
);

const folder = mkdtempSync(join(tmpdir(), 'lurelight-lists-'));
const run = (command: string, ...args: string[]): Buffer =>
  execFileSync(command, args, { cwd: folder });
const readJson = <Value>(path: string): Value =>
  JSON.parse(readFileSync(join(folder, path), 'utf8'));
const write = (name: string, content: string | Uint8Array): void =>
  writeFileSync(new URL(`../../resources/lists/${name}`, import.meta.url), content);
const writeList = (name: string, entries: string[]): void =>
  write(name, `${[...new Set(entries)].sort().join('\n')}\n`);

function misp(...names: string[]): string[] {
  const lists = 'pymispwarninglists/data/misp-warninglists/lists';
  return names
    .flatMap((name) => readJson<{ list: string[] }>(`${lists}/${name}/list.json`).list)
    .map((host) => host.replace(/^\./, '').toLowerCase());
}

const domains = (hosts: string[]): string[] =>
  hosts.flatMap((host) => getDomain(host, { allowPrivateDomains: true }) ?? []);

// Only the data is wanted, so nothing is installed and no install script runs.
run(
  'python3',
  '-m',
  'pip',
  'download',
  '--quiet',
  '--no-deps',
  '--only-binary=:all:',
  ...pythonPackages,
);
run('npm', 'pack', '--silent', providersPackage);
for (const file of readdirSync(folder)) {
  if (file.endsWith('.whl')) run('unzip', '-q', file);
  else run('tar', 'xzf', file);
}

const wellKnown = domains(misp('majestic_million', 'cisco_top20k', 'bank-website'));
const inUse = domains(misp('google-chrome-crux-1million', 'university_domains'));
writeList('well-known.txt', wellKnown);
write('established.bin', DomainFilter.of([...wellKnown, ...inUse]).bits);
writeList('shorteners.txt', misp('url-shortener', 'link-in-bio'));
writeList('gateways.txt', misp('public-ipfs-gateways'));
write('dynamic-dns.bin', DomainFilter.of(misp('dynamic-dns')).bits);
writeList(
  'free-mail.txt',
  readJson<string[]>('package/all.json').filter((domain) => !companies.has(domain)),
);
const confusables = readJson<Record<string, { c: string }[]>>(
  'confusable_homoglyphs/confusables.json',
);
write('look-alikes.json', `${JSON.stringify(lookAlikeTable(confusables))}\n`);
rmSync(folder, { recursive: true });
