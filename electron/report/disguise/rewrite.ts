import { buffer } from 'node:stream/consumers';
import { Splitter, type MimeNode, type SplitterChunk } from '@zone-eu/mailsplit';
import iconv from 'iconv-lite';
import libmime from 'libmime';

interface Body {
  text: string;
  html: boolean;
}

export interface Edits {
  /** Applied to the subject and to the sender's display name. */
  header?: (text: string) => string;
  body: (body: Body) => Body;
}

type Node = InstanceType<typeof MimeNode>;

/** A leaf with its encoded body, or the bytes between two leaves. */
type Piece = { node: Node; content: Buffer[] } | Buffer;

async function split(bytes: Uint8Array): Promise<Piece[]> {
  const splitter = new Splitter();
  splitter.end(Buffer.from(bytes));
  const pieces: Piece[] = [];
  let content: Buffer[] = [];
  for await (const chunk of splitter as AsyncIterable<SplitterChunk>) {
    if (chunk.type === 'node') pieces.push({ node: chunk, content: (content = []) });
    else if (chunk.type === 'body') content.push(chunk.value);
    else pieces.push(chunk.value);
  }
  return pieces;
}

function editHeaders({ headers }: Node, edit: (text: string) => string): void {
  if (!headers) return;
  const encode = (text: string): string =>
    libmime.encodeWord(edit(libmime.decodeWords(text)), 'B', 52);
  const subject = headers.getFirst('subject');
  if (subject) headers.update('Subject', encode(subject));
  const from = headers.getFirst('from');
  const addressStart = from.lastIndexOf('<');
  const name = from.slice(0, Math.max(0, addressStart)).trim().replace(/^"|"$/g, '');
  if (name) headers.update('From', `${encode(name)} ${from.slice(addressStart)}`);
}

async function editBody(node: Node, content: Buffer, edit: Edits['body']): Promise<Buffer> {
  const html = node.contentType === 'text/html';
  const charset = node.charset || 'utf-8';
  const shown = (html || node.contentType === 'text/plain') && node.disposition !== 'attachment';
  if (!shown || !iconv.encodingExists(charset)) return content;
  const text = iconv.decode(await buffer(node.getDecoder().end(content)), charset);
  const edited = edit({ text, html });
  if (edited.text === text) return content;
  node.setContentType(edited.html ? 'text/html' : 'text/plain');
  node.setCharset('utf-8');
  return buffer(node.getEncoder('quoted-printable').end(Buffer.from(edited.text)));
}

/** Edits what a reader would see and leaves the rest, as a sender would before sending. */
export async function rewriteMessage(bytes: Uint8Array, edits: Edits): Promise<Buffer> {
  const output: Buffer[] = [];
  for (const piece of await split(bytes)) {
    if (Buffer.isBuffer(piece)) {
      output.push(piece);
      continue;
    }
    const { node, content } = piece;
    if (node.root && edits.header) editHeaders(node, edits.header);
    const body = await editBody(node, Buffer.concat(content), edits.body);
    output.push(node.getHeaders(), body);
  }
  return Buffer.concat(output);
}
