import { decodeHTML, decodeHTMLAttribute } from 'entities/decode';
import * as fc from 'fast-check';
import { Tokenizer } from 'htmlparser2';
import { expect, test } from 'vitest';
import { readTags } from '../../electron/parse/html/tags.ts';

function ours(html: string): string[] {
  const events: string[] = [];
  readTags(html, {
    open: (tag, { href }) => events.push(`open ${tag} ${href}`),
    close: (tag) => events.push(`close ${tag}`),
    text: (text) => events.push(`text ${text}`),
  });
  return events;
}

function theirs(html: string): string[] {
  const events: string[] = [];
  const lower = (start: number, end: number): string => html.slice(start, end).toLowerCase();
  const ignore = (): void => {};
  let [tag, name, value] = ['', '', ''];
  let href: string | undefined;
  const open = (): void => void events.push(`open ${tag} ${href}`);
  const tokenizer = new Tokenizer(
    { decodeEntities: false },
    {
      onopentagname: (start, end) => ([tag, href] = [lower(start, end), undefined]),
      onattribname: (start, end) => ([name, value] = [lower(start, end), '']),
      onattribdata: (start, end) => (value += html.slice(start, end)),
      onattribend: () => name === 'href' && (href ??= decodeHTMLAttribute(value)),
      onopentagend: open,
      onselfclosingtag: open,
      onclosetag: (start, end) => events.push(`close ${lower(start, end)}`),
      ontext: (start, end) => events.push(`text ${decodeHTML(html.slice(start, end))}`),
      onattribentity: ignore,
      oncdata: ignore,
      oncomment: ignore,
      ondeclaration: ignore,
      onend: ignore,
      onprocessinginstruction: ignore,
      ontextentity: ignore,
    },
  );
  tokenizer.write(html);
  tokenizer.end();
  return events;
}

const pieces =
  `<|>|/|</|<!|<!--|-->|--!>|-|?|<![CDATA[|]]>|B|<a |<a href=| HREF|=|"|'| |\n|\f|&amp;|&lt|é|
<script|<STYLE>|</style|<title/>|</title>|<textarea>|<xmp>|<iframe>|<plaintext>|<!doctype`.split(
    '|',
  );

test('any jumble of markup is read as htmlparser2 reads it', async () => {
  const jumble = fc.array(fc.constantFrom(...pieces), { maxLength: 16, size: 'max' });
  await fc.assert(
    fc.property(jumble, (parts) => {
      // htmlparser2 takes the last character of some unfinished tags for text.
      const html = `${parts.join('')}"'>end`;
      expect(ours(html)).toEqual(theirs(html));
    }),
    { numRuns: 5000, seed: 1 },
  );
});

test.each(['<a href="x', '<a href', '<a /', '</a', '<!-- a', '<![CDATA[a'])(
  'the unfinished %s shows nothing',
  (ending) => expect(ours(`a${ending}`)).toEqual(['text a']),
);
