import { decodeHTML, decodeHTMLAttribute } from 'entities/decode';
import { Tokenizer } from 'htmlparser2';

export type Attributes = Record<string, string | undefined>;

export interface TagHandler {
  open(tag: string, attributes: Attributes): void;
  close(tag: string): void;
  text(text: string): void;
}

const ignore = (): void => {};

/** Streams tags and text. The tokenizer alone is linear, where a tree builder is quadratic in depth. */
export function readTags(html: string, handler: TagHandler): void {
  let tag = '';
  let attributes: Attributes = {};
  let name = '';
  let value = '';
  const open = (): void => handler.open(tag, attributes);

  const tokenizer = new Tokenizer(
    { decodeEntities: false },
    {
      onopentagname(start, end) {
        tag = html.slice(start, end).toLowerCase();
        attributes = {};
      },
      onattribname(start, end) {
        name = html.slice(start, end).toLowerCase();
        value = '';
      },
      onattribdata(start, end) {
        value += html.slice(start, end);
      },
      onattribend() {
        // Browsers keep the first of two attributes with one name.
        if (isRead(name))
          attributes[name] ??= value.includes('&') ? decodeHTMLAttribute(value) : value;
      },
      onopentagend: open,
      onselfclosingtag: open,
      onclosetag(start, end) {
        handler.close(html.slice(start, end).toLowerCase());
      },
      ontext(start, end) {
        const text = html.slice(start, end);
        handler.text(text.includes('&') ? decodeHTML(text) : text);
      },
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
}

const readAttributes = new Set(
  'style class id href action src alt width height hidden align color bgcolor background text type value'.split(
    ' ',
  ),
);

function isRead(name: string): boolean {
  return readAttributes.has(name);
}
