import { parse } from 'tldts';
import type { Link } from '../../contracts/message.ts';
import { allMatches } from '../../contracts/strings.ts';
import type { Span } from '../../contracts/text.ts';
import { onwardAddress, unwrap } from './wrappers.ts';

const deepestWrapping = 8;

/** Resolves an address as a browser would. Null for one that leads nowhere, such as `#top`. */
export function toLink(href: string, span: Span, origin: Link['origin'], base = ''): Link | null {
  let url = URL.parse(href, base || undefined) ?? schemeless(href);
  if (!url) return null;
  const via: string[] = [];
  for (let inner = unwrap(url); inner && via.length < deepestWrapping; inner = unwrap(url)) {
    via.push(url.hostname);
    url = inner;
  }
  const host = /^(?:https?|ftp|file):$/.test(url.protocol) ? url.hostname.replace(/\.$/, '') : '';
  const link: Link = { href, target: url.href, host, via, span, origin };
  const onward = host ? onwardAddress(url) : null;
  if (onward && onward.hostname !== host) link.onward = (unwrap(onward) ?? onward).href;
  return link;
}

/** Mail clients complete `www.example.com/a` and `//example.com/a` as web addresses. */
function schemeless(href: string): URL | null {
  const rest = href.trim().replace(/^\/\//, '');
  const url = /^[^\s/?#]+\.[^\s/?#]/.test(rest) ? URL.parse(`http://${rest}`) : null;
  if (!url) return null;
  const { isIcann, isIp, domain } = parse(url.hostname);
  return (isIcann && domain) || isIp ? url : null;
}

const addressTail = String.raw`[^\s<>"\u3000-\u30ff\u4e00-\u9fff\uff00-\uffef]`;
const writtenAddress = new RegExp(String.raw`(?:https?://|\bwww\.)${addressTail}+`, 'gi');
const bareAddress = new RegExp(
  String.raw`${writtenAddress.source}|(?<![\w@.-])(?:[a-z\d-]{1,63}\.){1,8}[a-z]{2,24}(?![\w@-])(?:/${addressTail}*)?`,
  'gi',
);

/** Finds addresses written out in a text. Phones also link `bare` domains, which mail clients do not. */
export function findTextLinks(text: string, bare = false): Link[] {
  const links: Link[] = [];
  for (const { 0: written, index } of allMatches(text, bare ? bareAddress : writtenAddress)) {
    let end = written.length;
    while (".,;:!?)]}'*’”»".includes(written[end - 1]!)) end--;
    const link = toLink(written.slice(0, end), { start: index, end: index + end }, 'text');
    if (link?.host) links.push(link);
  }
  return links;
}
