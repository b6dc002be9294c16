import { decodeXML } from 'entities/decode';
import { Parser } from 'htmlparser2';
import { UserError } from '../contracts/errors.ts';
import { limits } from '../contracts/limits.ts';
import { tooLarge, type Input } from './input.ts';

/** Attributes and text are as written: pass them through `unescapeXml`. */
export interface XmlElement {
  name: string;
  attributes: Record<string, string>;
  text: string;
  children: XmlElement[];
}

const deepestElement = 100;

/** Android writes an emoji as two references, one for each surrogate, which XML forbids. */
export function unescapeXml(text = ''): string {
  const paired = text.replace(/&#(5[5-7]\d{3}|x[dD][\da-fA-F]{3});/g, (_, code: string) =>
    String.fromCharCode(Number(`0${code}`)),
  );
  return decodeXML(paired);
}

export function descendants(element: XmlElement | undefined, name: string): XmlElement[] {
  return (element?.children ?? []).flatMap((child) =>
    child.name === name ? child : descendants(child, name),
  );
}

/** Streams the children of the root, each whole, with the root's attributes. No entity is expanded. */
export async function* readRecords(
  input: Input,
): AsyncGenerator<[XmlElement, XmlElement['attributes']]> {
  const open: XmlElement[] = [];
  const ready: [XmlElement, XmlElement['attributes']][] = [];
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        const element = { name, attributes, text: '', children: [] };
        if (open.length > 1) open.at(-1)!.children.push(element);
        if (open.push(element) > deepestElement) throw new UserError('Its XML nests too deeply.');
      },
      ontext(text) {
        if (open.length > 1) open.at(-1)!.text += text;
      },
      onclosetag() {
        const element = open.pop()!;
        if (open.length === 1) ready.push([element, open[0]!.attributes]);
      },
    },
    { xmlMode: true, decodeEntities: false },
  );
  // UTF-16 has become UTF-8 by now, whatever the declaration says.
  const declared = /^<\?xml[^>]*encoding=["']((?!utf)[\w-]+)/i.exec(
    input.head.toString('latin1', 0, 200),
  );
  const decoder = new TextDecoder(declared?.[1] ?? 'utf-8');
  let pending = 0;
  for await (const chunk of input.chunks()) {
    parser.write(decoder.decode(chunk, { stream: true }));
    pending = ready.length > 0 ? 0 : pending + chunk.length;
    if (pending > limits.messageBytes) throw new UserError(tooLarge);
    yield* ready.splice(0);
  }
  if (open.length > 0) throw new UserError('The XML breaks off before its end.');
}
