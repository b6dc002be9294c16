import { indistinguishable, readColour } from './colours.ts';
import { blankStyle, readBackground, type Style } from './style.ts';
import type { Attributes } from './tags.ts';

/** What an element inherits that decides whether its text can be seen. Unknown colours are empty. */
export interface Appearance {
  removed: boolean;
  invisible: boolean;
  fontSize: number;
  color: string;
  background: string;
}

export const pageAppearance: Appearance = {
  removed: false,
  invisible: false,
  fontSize: 16,
  color: '#000000',
  background: '#ffffff',
};

export function inherit(parent: Appearance, style: Style | undefined): Appearance {
  if (!style) return parent;
  return {
    removed: parent.removed || style.removed === true || style.collapsed === true,
    invisible: style.invisible ?? parent.invisible,
    fontSize: style.fontSize ?? parent.fontSize,
    color: style.color ?? parent.color,
    background: style.unknownBackground ? '' : (style.background ?? parent.background),
  };
}

export function hidesText({
  removed,
  invisible,
  fontSize,
  color,
  background,
}: Appearance): boolean {
  if (removed || invisible || fontSize <= 2 || color === 'transparent') return true;
  return color !== '' && background !== '' && indistinguishable(color, background);
}

/** The style that a tag and its old-fashioned attributes imply. */
export function impliedStyle(tag: string, attributes: Attributes): Style | undefined {
  const { hidden, bgcolor, background, align } = attributes;
  const colour = tag === 'body' ? attributes.text : attributes.color;
  const isLink = tag === 'a' && attributes.href;
  const isAligned =
    tag !== 'table' && (align === 'center' || align === 'right' || align === 'left');
  if (!(
    isLink ||
    isAligned ||
    colour ||
    bgcolor ||
    background ||
    tag === 'center' ||
    hidden !== undefined
  ))
    return undefined;
  const style = blankStyle();
  if (isLink) style.color = '#0000ee';
  if (tag === 'center') style.align = 'center';
  if (hidden !== undefined) style.removed = true;
  if (colour) style.color = readColour(colour.toLowerCase()) ?? '';
  if (bgcolor) Object.assign(style, readBackground(bgcolor.toLowerCase()));
  if (background) style.unknownBackground = true;
  if (isAligned) style.align = align;
  return style;
}
