import { expect, test } from 'vitest';
import { toLink } from '../../electron/parse/links/index.ts';

const resolve = (href: string) => toLink(href, { start: 0, end: 0 }, 'anchor');
const target = 'https://my-site.example/a';
const escaped = encodeURIComponent(target);

test.each([
  `https://eur01.safelinks.protection.outlook.com/?url=${escaped}&data=1`,
  'https://urldefense.proofpoint.com/v2/url?u=https-3A__my-2Dsite.example_a&d=1',
  `https://urldefense.com/v3/__${target}__;!!x$`,
  `https://www.google.co.uk/url?q=${escaped}`,
  'https://www.google.com/amp/s/my-site.example/a',
  'https://my--site-example.translate.goog/a',
  `https://www.bing.com/ck/a?u=a1${Buffer.from(target).toString('base64url')}`,
  `https://x.r.us-east-1.awstrack.me/L0/${escaped}/1/2`,
  `https://l.facebook.com/l.php?u=${encodeURIComponent(`https://www.google.com/url?q=${escaped}`)}`,
])('unwraps %s', (href) => {
  expect(resolve(href)).toMatchObject({ target, host: 'my-site.example' });
  expect(resolve(href)!.via[0]).toBe(new URL(href).hostname);
});

test('an unknown host cannot pass itself off as a wrapper', () => {
  expect(resolve('https://evil.example/?url=https://paypal.com/')).toMatchObject({
    host: 'evil.example',
    onward: 'https://paypal.com/',
  });
});

test.each([
  ['https://paypal.com@evil.example/', 'evil.example'],
  ['https://evil.example\\@paypal.com/', 'evil.example'],
  ['ht\ntp://0xcb.0.113.9/', '203.0.113.9'],
  ['https://%65vil.example./', 'evil.example'],
  ['https://pаypal.com/', 'xn--pypal-4ve.com'],
  ['mailto:a@b.example', ''],
  ['#top', undefined],
  ['page.html', undefined],
])('finds the host of %j as a browser does', (href, host) => {
  expect(resolve(href)?.host).toBe(host);
});
