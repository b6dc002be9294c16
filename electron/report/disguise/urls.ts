import { decodeHTMLAttribute, escapeUTF8 } from 'entities';
import { editHtmlText } from './html-text.ts';
import type { Random } from './random.ts';
import type { Edits } from './rewrite.ts';

type UrlEdit = (url: URL, random: Random) => string;

const withHost = (url: URL, host: string): string =>
  `${url.protocol}//${host}${url.pathname}${url.search}${url.hash}`;
const token = (random: Random): string => random.below(36 ** 6).toString(36);

/** Each is a link that a browser would follow to the same page, the shortened one apart. */
const tricks: Record<string, UrlEdit> = {
  percentEncoded: (url) =>
    withHost(
      url,
      url.host.replace(/[a-z]/g, (letter) => `%${letter.charCodeAt(0).toString(16)}`),
    ),
  mixedCase: (url, random) =>
    withHost(
      url,
      url.host.replace(/[a-z]/g, (letter) => (random.chance(0.5) ? letter.toUpperCase() : letter)),
    ).replace('http', 'hTtP'),
  ideographicDots: (url) => withHost(url, url.host.replaceAll('.', '。')),
  decoyUser: (url, random) =>
    withHost(url, `${random.pick(['www.microsoft.com', 'accounts.google.com'])}@${url.host}`),
  searchRedirect: (url) => `https://www.google.com/url?q=${encodeURIComponent(url.href)}&sa=D`,
  mobileCache: (url) => `https://www.google.com/amp/s/${url.host}${url.pathname}${url.search}`,
  securityWrapper: (url, random) =>
    `https://eur01.safelinks.protection.outlook.com/?url=${encodeURIComponent(url.href)}&data=${token(random)}`,
  encodedRedirect: (url) =>
    `https://www.bing.com/ck/a?u=a1${Buffer.from(url.href).toString('base64url')}`,
  shortened: (_url, random) =>
    `https://${random.pick(['bit.ly', 'tinyurl.com', 'is.gd'])}/${token(random)}`,
};

const textLink = /https?:\/\/[^\s<>"')\]]+/gi;
const linkAttribute = /(\bhref\s*=\s*["']?)(https?:\/\/[^\s<>"']+)/gi;

export function disguisedUrls(random: Random): Edits {
  const trick = random.pick(Object.values(tricks));
  const edit = (link: string): string => (URL.canParse(link) ? trick(new URL(link), random) : link);
  const editEscaped = (link: string): string => escapeUTF8(edit(decodeHTMLAttribute(link)));

  function editPage(page: string): string {
    const linked = page.replace(
      linkAttribute,
      (_match, start: string, link: string) => start + editEscaped(link),
    );
    // Where anchors carry the links, what the reader sees stays as reassuring as it was.
    return linked === page
      ? editHtmlText(page, (run) => run.replace(textLink, editEscaped))
      : linked;
  }

  return {
    body: ({ text, html }) => ({
      html,
      text: html ? editPage(text) : text.replace(textLink, edit),
    }),
  };
}
