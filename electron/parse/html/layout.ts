import { layoutTags, type LayoutStyle, type LayoutTag } from '../../contracts/message.ts';
import type { Style } from './style.ts';

export const blockTags = new Set(
  `address article aside blockquote br caption center dd div dl dt fieldset figure footer form h1 h2 h3 h4
  h5 h6 header hr li main nav ol p pre section table td th tr ul body`.split(/\s+/),
);

const synonyms = new Map<string, LayoutTag>([
  ...layoutTags.map((tag): [string, LayoutTag] => [tag, tag]),
  ['strong', 'b'],
  ['em', 'i'],
  ['strike', 's'],
  ['del', 's'],
  ['th', 'td'],
]);
const transparentTags = new Set(['html', 'head', 'tbody', 'thead', 'tfoot']);

/** The inert tag that stands for an HTML one; null if it adds nothing to the layout. */
export function layoutTag(tag: string): LayoutTag | null {
  if (transparentTags.has(tag)) return null;
  return synonyms.get(tag) ?? (blockTags.has(tag) ? 'div' : 'span');
}

export function layoutStyle({ color, background, fontSize, bold, align }: Style = {}): LayoutStyle {
  return {
    ...(color?.startsWith('#') && { color }),
    ...(background && { background }),
    ...(fontSize !== undefined &&
      fontSize > 2 && { fontSize: Math.min(Math.max(fontSize, 10), 40) }),
    ...(bold !== undefined && { bold }),
    ...(align && { align }),
  };
}
