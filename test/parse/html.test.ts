import { expect, test } from 'vitest';
import { parseMessage } from '../../electron/parse/index.ts';
import { delivered, parsed } from '../support/mail.ts';

test.each([
  '<span style="display:none">filler</span>',
  '<span style="DISPLAY: /**/ none !important">filler</span>',
  '<div hidden><b>filler</b></div>',
  '<span style="font-size:0">filler</span>',
  '<span style="font:1px arial">filler</span>',
  '<span style="opacity:0">filler</span>',
  '<span style="visibility:hidden">filler</span>',
  '<span style="color:#FEFEFE">filler</span>',
  '<font color=white>filler</font>',
  '<span style="background:rgb(0,0,0)">filler</span>',
  '<span style="max-height:0;overflow:hidden">filler</span>',
  '<span style="position:absolute;left:-9999px">filler</span>',
  '<span class="x">filler</span><style>.x{display:none}</style>',
])('sets apart %s', (hidden) => {
  const message = parsed({ html: `Pay${hidden}Pal` });
  expect([message.body.shown, message.hiddenText]).toEqual(['PayPal', 'filler']);
});

test.each([
  '<div style="font-size:0"><span style="font-size:14px">seen</span></div>',
  '<td bgcolor="#003366"><font color="#fff">seen</font></td>',
  '<td background="sky.png"><font color="#fff">seen</font></td>',
  '<style>.b{background:#036}</style><p class=b style="color:#fff">seen</p>',
  '<style>td a{background:#036}.w{color:#fff}</style><td><a class=w>seen</a></td>',
  '<style>.x{display:none}@media screen{.x{display:block}}</style><p class=x>seen</p>',
  '<style>@media print{.x{display:none}}</style><p class=x>seen</p>',
  '<p style="display:none">a<p>seen',
  '<p hidden>a<div>seen',
  '<p style="display:none"><b>a<p>seen',
  '<table><tr><td style="display:none">a<tr><td>seen',
  '<table><tr hidden><td><b>a<tr><td>seen',
  '<ul><li hidden><span>a<li>seen',
  '<h1 hidden>a<h2>seen',
  '<td hidden>seen',
  '<xml>seen',
  '<table><tr><td hidden><table><tr><td>a</table><td>seen',
  '<title>a</title><script>b()</script><!-- c --></body></html>seen',
])('reads %s', (html) => {
  expect(parsed({ html }).body.shown).toBe('seen');
});

test('gives each link its words', () => {
  const { body, links } = parsed({
    html: `<base href="https://base.example/"><p>Go <a href="in?a=1&amp;b=2"> sign <b>in</b> </a>now.</p>
      <a href="https://a.example">https://shown.example</a> or www.plain.example.com.
      <a style="display:none" href="https://decoy.example">x</a><form action="https://form.example/p"></form>`,
  });
  expect(
    links.map(({ target, span, origin }) => [
      target,
      body.shown.slice(span.start, span.end),
      origin,
    ]),
  ).toEqual([
    ['https://base.example/in?a=1&b=2', 'sign in', 'anchor'],
    ['https://a.example/', 'https://shown.example', 'anchor'],
    ['https://form.example/p', '', 'form'],
    ['http://www.plain.example.com/', 'www.plain.example.com', 'text'],
  ]);
});

test('lays a body out as inert data', () => {
  const html =
    '<p onclick="x()" style="color:#c00;background:url(//a.example)">Hi <a href="https://a.example">you</a><img src="https://a.example/i" alt=logo>';
  expect(parseMessage(delivered({ html }), { layout: true }).layout).toEqual([
    {
      type: 'element',
      tag: 'p',
      style: { color: '#cc0000' },
      children: [
        { type: 'text', start: 0, end: 2 },
        {
          type: 'link',
          link: 0,
          style: { color: '#0000ee' },
          children: [{ type: 'text', start: 2, end: 6 }],
        },
        { type: 'image', alt: 'logo' },
      ],
    },
  ]);
});

test('reads text and links at any depth', () => {
  const { body, links } = parsed({
    html: `${'<div>'.repeat(100_000)}<a href="https://a.example">deep</a>`,
  });
  expect([body.shown, links[0]?.host]).toEqual(['deep', 'a.example']);
});
