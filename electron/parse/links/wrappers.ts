type Unwrap = (url: URL) => string | null | undefined;

const parameter =
  (...names: string[]): Unwrap =>
  (url) =>
    names.map((name) => url.searchParams.get(name)).find(Boolean);

const fromBase64 = (encoded: string | null | undefined): string =>
  Buffer.from(encoded ?? '', 'base64url').toString();

const pathSegment =
  (pattern: RegExp): Unwrap =>
  (url) =>
    percentDecoded(pattern.exec(url.pathname)?.[1] ?? '');

/** Services known to send the visitor on to the address that they carry. */
const wrappers: [host: RegExp, unwrap: Unwrap][] = [
  [/\.safelinks\.protection\.(?:outlook\.com|office365\.us)$/, parameter('url')],
  [/^urldefense\.(?:proofpoint\.com|com|us)$/, proofpoint],
  [/^linkprotect\.cudasvc\.com$/, parameter('a')],
  [/^secure-web\.cisco\.com$/, pathSegment(/\/(https?%3a.*)/i)],
  [/\.trendmicro\.com$/, parameter('url')],
  [/\.protection\.sophos\.com$/, (url) => fromBase64(url.searchParams.get('u'))],
  [/^protect2?\.fireeye\.com$/, parameter('u')],
  [/^clicktime\.symantec\.com$/, parameter('u')],
  [/^(?:atpscan\.global\.hornetsecurity|link\.edgepilot)\.com$/, parameter('d', 'u')],
  [/^(?:www\.|maps\.|images\.)?google\.(?:com|com?\.[a-z]{2}|[a-z]{2})$/, google],
  [/\.translate\.goog$/, googleTranslate],
  [/\.cdn\.ampproject\.org$/, (url) => url.pathname.replace(/^\/[cv]\/(?:s\/)?/, 'https://')],
  [/(?:^|\.)(?:googleadservices\.com|doubleclick\.net)$/, parameter('adurl', 'ds_dest_url')],
  [/^(?:www\.)?bing\.com$/, (url) => fromBase64(url.searchParams.get('u')?.slice(2))],
  [
    /^(?:www\.)?youtube\.com$/,
    (url) => (url.pathname === '/redirect' ? parameter('q')(url) : null),
  ],
  [/^lm?\.(?:facebook|instagram|messenger)\.com$/, parameter('u')],
  [
    /^(?:www\.)?linkedin\.com$/,
    (url) => (/redir/.test(url.pathname) ? parameter('url')(url) : null),
  ],
  [/^(?:away\.)?vk\.com$/, parameter('to')],
  [/\.awstrack\.me$/, pathSegment(/^\/L0\/([^/]+)/)],
  [/^(?:click|track)\.pstmrk\.it$/, (url) => `https://${pathSegment(/^\/\w+\/([^/]+)/)(url)}`],
  [/^deref-(?:gmx|web|mail)\.(?:net|com|de)$/, parameter('redirectUrl')],
];
const anyWrapper = new RegExp(wrappers.map(([host]) => host.source).join('|'));

/** The address inside a known wrapper, if this is one. */
export function unwrap(url: URL): URL | null {
  if (!anyWrapper.test(url.hostname)) return null;
  return webAddress(wrappers.find(([host]) => host.test(url.hostname))?.[1](url));
}

const redirectParameter =
  /[?&](?:url|u|r|q|to|go|goto|link|target|dest|destination|next|continue|redir\w*|return\w*)=(https?(?::|%3a)[^&#]+)/i;

/** An address that an unknown host is asked to redirect to. */
export function onwardAddress(url: URL): URL | null {
  const value = redirectParameter.exec(url.search)?.[1];
  return value ? webAddress(percentDecoded(value)) : null;
}

function webAddress(text: string | null | undefined): URL | null {
  return text && /^https?:/i.test(text) ? URL.parse(text) : null;
}

function percentDecoded(text: string): string {
  return new URLSearchParams(`v=${text.replaceAll('&', '%26').replaceAll('+', '%2B')}`).get('v')!;
}

function proofpoint(url: URL): string | undefined {
  const escaped = url.searchParams.get('u');
  if (url.pathname.startsWith('/v3/')) {
    return /\/v3\/__(.+?)__;/.exec(url.href)?.[1]?.replace(/^(https?:)\/+/, '$1//');
  }
  if (!escaped || url.pathname.startsWith('/v1/')) return escaped ?? undefined;
  return percentDecoded(escaped.replaceAll('-', '%').replaceAll('_', '/'));
}

function google(url: URL): string | null | undefined {
  if (url.pathname.startsWith('/amp/')) {
    return percentDecoded(url.pathname).replace(/^\/amp\/(?:s\/)?/, 'https://');
  }
  const inner = url.pathname === '/url' ? parameter('q', 'url')(url) : null;
  return inner?.replace(/^\/?amp\//, `${url.origin}/amp/`);
}

function googleTranslate(url: URL): string {
  const label = url.hostname.slice(0, url.hostname.indexOf('.'));
  const host = label.replace(/--?/g, (dashes) => (dashes === '-' ? '.' : '-'));
  return `https://${host}${url.pathname}`;
}
