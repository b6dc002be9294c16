import type { Engine } from '../engine/index.ts';
import type { AccountFeed } from '../engine/accounts/feed.ts';
import type { ScanOptions } from './scan.ts';

export function isServer(source: string): boolean {
  return /^imaps?:\/\//i.test(source);
}

export async function feedsForServers(
  { core }: Engine,
  urls: string[],
  { account: accounts = [], db, pin, since }: ScanOptions,
): Promise<AccountFeed[]> {
  if (urls.length + accounts.length === 0) return [];
  const { serverFeeds } = await import('../engine/accounts/command-line.ts');
  const feeds = serverFeeds(core, {
    urls,
    accounts,
    pin,
    since,
    password: process.env.LURELIGHT_PASSWORD,
  });
  const { ownDomains, keyPeople } = core.settings();
  if (accounts.length > 0 && db && ownDomains.length + keyPeople.length === 0) {
    console.error(
      'This database names no key people or domains of yours. The window’s apply only without --db.',
    );
  }
  return feeds;
}

/** The window shows a refused certificate itself; here it must be spelled out. */
export function withFingerprint(problem: string, feeds: AccountFeed[]): string {
  const certificate = feeds.find((feed) => feed.problem?.message === problem)?.problem?.certificate;
  if (!certificate) return problem;
  return `${problem} To pin it, add --pin ${certificate.fingerprint}`;
}
