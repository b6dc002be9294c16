import { getDomain } from 'tldts';
import type { Authentication, Header } from '../contracts/message.ts';
import { isPrivateAddress } from '../contracts/network.ts';
import { readRoute } from './hops.ts';

const microsoft = 'outlook.com';

/** Providers whose servers go by several domains. */
const providerAliases = new Map([
  ['office365.com', microsoft],
  ['microsoft.com', microsoft],
  ['exchangelabs.com', microsoft],
  ['hotmail.com', microsoft],
  ['gmail.com', 'google.com'],
  ['me.com', 'icloud.com'],
  ['apple.com', 'icloud.com'],
  ['protonmail.com', 'protonmail.ch'],
  ['proton.ch', 'protonmail.ch'],
  ['zoho.com', 'zohomail.com'],
]);

function operator(host: string): string {
  const domain = getDomain(host) ?? host;
  return providerAliases.get(domain) ?? domain;
}

/**
 * Anyone can write Authentication-Results, so only the delivering server's count (RFC 8601 §4.1, §5).
 * That server is whoever wrote the topmost hops, down to the first that took mail from the internet.
 */
export function readAuthentication(headers: Header[], trustedServer = ''): Authentication | null {
  if (!headers.some(({ name }) => name === 'authentication-results')) return null;
  const receivers = new Set<string>();
  const candidates: string[] = [];
  let pastBorder = false;

  for (const { name, value } of headers) {
    if (name === 'authentication-results') candidates.push(value);
    if (name !== 'received' || trustedServer) continue;
    const { by, ip } = readRoute(value);
    const receiver = operator(by);
    if (pastBorder && !receivers.has(receiver)) break;
    if (by) receivers.add(receiver);
    pastBorder ||= ip !== '' && !isPrivateAddress(ip);
  }
  if (trustedServer) receivers.add(operator(trustedServer.toLowerCase()));

  // An export that kept no hops leaves only the order to go by, and servers write on top.
  const writers = candidates.map(writerOf);
  const writer = receivers.size === 0 ? writers[0] : writers.find((each) => receivers.has(each));
  const trusted = candidates.filter((_, index) => writers[index] === writer);
  // Microsoft writes all its results in one header, so a second one is somebody else's.
  return trusted.length === 0 ? null : readResults(writer === microsoft ? [trusted[0]!] : trusted);
}

/** Microsoft's form starts with a result, where others name the server. */
function writerOf(value: string): string {
  const first = /^[^\s;(]*/.exec(value)![0].toLowerCase();
  return first.includes('=') ? microsoft : operator(first);
}

function readResults(values: string[]): Authentication {
  const results: Authentication = { header: values.join('\n'), spf: null, dkim: [], dmarc: null };
  for (const value of values) {
    // The topmost header to report a method has the last word on it.
    const dkimSettled = results.dkim.length > 0;
    for (const clause of withoutComments(value.toLowerCase()).split(';')) {
      const [, method, result] = /^\s*(spf|dkim|dmarc)\s*=\s*(\w+)/.exec(clause) ?? [];
      if (!result) continue;
      if (method === 'spf')
        results.spf ??= { result, domain: property(clause, /smtp\.mailfrom=(\S+)/) };
      if (method === 'dmarc')
        results.dmarc ??= { result, domain: property(clause, /header\.from=(\S+)/) };
      if (method === 'dkim' && !dkimSettled) {
        const domain = property(clause, /header\.d=(\S+)/) || property(clause, /header\.i=(\S+)/);
        results.dkim.push({ result, domain });
      }
    }
  }
  return results;
}

/** Comments and quoted strings repeat the sender's own words, which must not be read as results. */
function withoutComments(value: string): string {
  return value
    .replace(/"[^"]*"/g, (quoted) => quoted.replace(/["\s;()]/g, ''))
    .replace(/\((?:[^()]|\([^()]*\))*\)/g, ' ');
}

function property(clause: string, pattern: RegExp): string {
  const value = pattern.exec(clause)?.[1] ?? '';
  return value.slice(value.lastIndexOf('@') + 1).replace(/[<>]|\.$/g, '');
}
