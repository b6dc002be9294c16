import type { LayoutNode, LayoutStyle, LayoutTag } from '../../../electron/contracts/message.ts';
import { legibleColours, type Colours } from './mail-colours.ts';

export interface Box {
  type: 'box';
  tag: LayoutTag;
  link?: number;
  css: Partial<Record<'color' | 'background' | 'size' | 'weight' | 'align', string>>;
  children: Piece[];
}

export type Piece = Extract<LayoutNode, { type: 'text' | 'hidden' | 'image' }> | Box;

const wrappers = new Set<LayoutTag>(['div', 'table', 'tr', 'td']);

function toCss(style: LayoutStyle, colours: Colours, inherited: Colours): Box['css'] {
  const css: Box['css'] = {};
  if (style.color || style.background) {
    const [light, dark] = legibleColours(colours);
    css.color = `light-dark(${light!.color}, ${dark!.color})`;
    if (light!.background !== legibleColours(inherited)[0]!.background)
      css.background = `light-dark(${light!.background}, ${dark!.background})`;
  }
  if (style.fontSize) css.size = `${Math.min(Math.max(style.fontSize, 12), 26)}px`;
  if (style.bold !== undefined) css.weight = style.bold ? '600' : '400';
  if (style.align) css.align = style.align;
  return css;
}

function isBlock(piece: Piece | undefined): piece is Box {
  return piece?.type === 'box' && wrappers.has(piece.tag);
}

/** The space before a link is not to be underlined with it. */
function withSpaceOutside(link: Box, text: string): Piece[] {
  const [first, ...rest] = link.children;
  if (first?.type !== 'text' || text[first.start] !== ' ') return [link];
  const edge = first.start + 1;
  return [
    { ...first, end: edge },
    { ...link, children: [{ ...first, start: edge }, ...rest] },
  ];
}

/** Mail nests tables a dozen deep to centre one column; drawn as they are, they crush the text. */
function simplify(box: Box, text: string): Piece[] {
  const { tag, css, children, link } = box;
  if (link !== undefined) return withSpaceOutside(box, text);
  if (tag === 'br' || tag === 'hr') return [box];
  if (children.length === 0) return [];
  const unstyled = Object.keys(css).length === 0;
  if (tag === 'span' && unstyled) return children;
  if (!wrappers.has(tag)) return [box];
  const [only] = children;
  if (unstyled && children.length === 1 && isBlock(only)) return [only];
  return [{ ...box, tag: tag === 'tr' && children.length > 1 ? 'tr' : 'div' }];
}

/** The layout as it is drawn: legible in both themes, without its empty scaffolding. */
export function toPieces(nodes: LayoutNode[], text: string, inherited: Colours = {}): Piece[] {
  return nodes.flatMap((node) => {
    if (node.type !== 'link' && node.type !== 'element') return [node];
    const { color = inherited.color, background = inherited.background } = node.style;
    return simplify(
      {
        type: 'box',
        ...(node.type === 'link' ? { tag: 'span', link: node.link } : { tag: node.tag }),
        css: toCss(node.style, { color, background }, inherited),
        children: toPieces(node.children, text, { color, background }),
      },
      text,
    );
  });
}

export function everyPiece(pieces: Piece[]): Piece[] {
  const all: Piece[] = [];
  const visit = (piece: Piece): void => {
    all.push(piece);
    if (piece.type === 'box') piece.children.forEach(visit);
  };
  pieces.forEach(visit);
  return all;
}
