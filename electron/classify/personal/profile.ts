import type { Analysis } from '../../contracts/analysis.ts';
import type { Profile } from '../../contracts/learning.ts';
import { findTerms } from '../terms/index.ts';

const mostWords = 48;
const mostHosts = 4;
/** The address and the domain each count as this many words. */
const senderVotes = 6;
export const mostTerms = mostWords + mostHosts + 2 * senderVotes;
/** Only English has a stop list, but the filler words of other languages are mostly this short. */
const filler = /^[a-zà-ÿ]{1,3}$/;

/** A forgery never shares the real sender's terms, since they carry the server's verdict. */
function senderTerms({ summary: { from }, identity }: Analysis): string[] {
  const address = from.address || from.name;
  const domainIsShared = identity.freeMail || identity.viaList || !identity.domain;
  const names = address ? [address, ...(domainIsShared ? [] : [identity.domain])] : [];
  return names.flatMap((name) =>
    Array.from({ length: senderVotes }, (_, vote) => `${identity.proof}${vote}:${name}`),
  );
}

export function profileOf(analysis: Analysis): Profile {
  const { subject, opening, links } = analysis.summary;
  const text = `${subject.toLowerCase()}\n${opening}`;
  const words = new Map<string, string>();
  for (const { stem, start, end } of findTerms(text, mostWords * 2)) {
    const word = text.slice(start, end);
    if (words.size < mostWords && !filler.test(word)) words.set(stem, word);
  }
  const hosts = [...new Set(links.flatMap((link) => /^\w+:\/\/([^/]+)/.exec(link)?.[1] ?? []))];
  const sender = senderTerms(analysis);
  return {
    terms: [...words.keys(), ...hosts.slice(0, mostHosts).map((host) => `link:${host}`), ...sender],
    words: [...words.values()],
    sender: sender.at(-1) ?? '',
    confirmed: analysis.identity.proof === 'confirmed',
    hosts,
    cues: [...new Set(analysis.cues.map(({ id }) => id))],
  };
}
