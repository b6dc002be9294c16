import { decodeXML } from 'entities/decode';
import { Parser } from 'htmlparser2';
import { UserError } from '../contracts/errors.ts';
import { limits } from '../contracts/limits.ts';
import { readAtPointer, toPointer, tooLarge, type Chunks, type Input } from './input.ts';

export interface XmlElement {
  name: string;
  attributes: Record<string, string>;
  text: string;
  children: XmlElement[];
}

/** A child of the root, whole. */
export interface XmlRecord {
  element: XmlElement;
  root: XmlElement;
  pointer: string;
}

const deepestElement = 100;

export function descendants(element: XmlElement | undefined, name: string): XmlElement[] {
  return (element?.children ?? []).flatMap((child) =>
    child.name === name ? child : descendants(child, name),
  );
}

/** Turns a value from the bytes that were written into its text. No declared entity is expanded. */
function valueReader({ head }: Input): (written: string) => string {
  // UTF-16 has become UTF-8 by now, whatever the declaration says.
  const declared = /^<\?xml[^>]*encoding=["']((?!utf)[\w-]+)/i.exec(
    head.toString('latin1', 0, 200),
  );
  const decoder = new TextDecoder(declared?.[1] ?? 'utf-8');
  return (written) => {
    const text = /[\x80-\xff]/.test(written)
      ? decoder.decode(Buffer.from(written, 'latin1'))
      : written;
    if (!text.includes('&')) return text;
    // Android writes an emoji as two references, one for each surrogate, which XML forbids.
    const surrogate = /&#(5[5-7]\d{3}|x[dD][\da-fA-F]{3});/g;
    return decodeXML(
      text.replace(surrogate, (_, code: string) => String.fromCharCode(Number(`0${code}`))),
    );
  };
}

/** The parser is given one character a byte, so that its positions lead back into the file. */
export async function* readRecords(
  input: Input,
  chunks: Chunks = input.chunks(),
): AsyncGenerator<XmlRecord> {
  const readValue = valueReader(input);
  const open: XmlElement[] = [];
  const ready: XmlRecord[] = [];
  let start = 0;
  const parser: Parser = new Parser(
    {
      onopentag(name, attributes) {
        for (const key in attributes) attributes[key] = readValue(attributes[key]!);
        const element = { name, attributes, text: '', children: [] };
        if (open.length === 1) start = parser.startIndex;
        else open.at(-1)?.children.push(element);
        if (open.push(element) > deepestElement) throw new UserError('Its XML nests too deeply.');
      },
      ontext(text) {
        if (open.length > 1) open.at(-1)!.text += text;
      },
      onclosetag() {
        const element = open.pop()!;
        element.text = readValue(element.text);
        if (open.length === 1)
          ready.push({
            element,
            root: open[0]!,
            pointer: toPointer(start, parser.endIndex + 1 - start),
          });
      },
    },
    { xmlMode: true, decodeEntities: false },
  );
  let pending = 0;
  for await (const chunk of chunks) {
    parser.write(chunk.toString('latin1'));
    pending = ready.length > 0 ? 0 : pending + chunk.length;
    if (pending > limits.messageBytes) throw new UserError(tooLarge);
    yield* ready.splice(0);
  }
  if (open.length > 0) throw new UserError('The XML breaks off before its end.');
}

export async function readRecordAt(input: Input, pointer: string): Promise<XmlElement | undefined> {
  const record = await readAtPointer(input, pointer);
  const chunks = record ? [Buffer.from('<_>'), record, Buffer.from('</_>')] : [];
  return (await readRecords(input, chunks).next()).value?.element;
}
