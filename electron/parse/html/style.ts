import type { LayoutStyle } from '../../contracts/message.ts';
import { allMatches, detached } from '../../contracts/strings.ts';
import { readColour } from './colours.ts';

/** The declarations that decide whether text can be seen, and the few that the window repeats. */
export interface Style extends LayoutStyle {
  /** Hides the element and all inside it. */
  removed?: boolean;
  /** Unlike `removed`, a descendant can undo it. */
  invisible?: boolean;
  /** Too small or too far off the page to show anything. */
  collapsed?: boolean;
  /** A picture, or a colour that we cannot read, lies behind the text. */
  unknownBackground?: boolean;
}

const noStyle: Style = {};

/** Every style that it makes has one shape, which is several times quicker to read than a spread. */
export function combine(below: Style, above: Style): Style {
  return {
    color: above.color ?? below.color,
    background: above.background ?? below.background,
    fontSize: above.fontSize ?? below.fontSize,
    bold: above.bold ?? below.bold,
    align: above.align ?? below.align,
    removed: above.removed ?? below.removed,
    invisible: above.invisible ?? below.invisible,
    collapsed: above.collapsed ?? below.collapsed,
    unknownBackground: above.unknownBackground ?? below.unknownBackground,
  };
}

export function blankStyle(): Style {
  return combine(noStyle, noStyle);
}

const declaration =
  /(?:^|;)\s*(display|visibility|opacity|color|background(?:-color|-image)?|font(?:-size|-weight)?|text-align|overflow|(?:max-)?(?:height|width)|left|top|text-indent)\s*:([^;]*)/g;
const unitPixels: Record<string, number> = { pt: 4 / 3, em: 16, rem: 16, '%': 0.16 };

// Templates repeat the same few style attributes hundreds of times.
const cache = new Map<string, Style>();

export function readStyle(css: string): Style {
  let style = cache.get(css);
  if (!style) {
    if (cache.size > 8000) cache.clear();
    style = readDeclarations(css.toLowerCase().replace(/\/\*.*?(?:\*\/|$)|!\s*important/gs, ''));
    if (css.length < 1000) cache.set(detached(css), style);
  }
  return style;
}

function readDeclarations(css: string): Style {
  const style = blankStyle();
  let clipped = false;
  let flat = false;
  for (const { 1: property, 2: rawValue } of allMatches(css, declaration)) {
    const value = rawValue!.trim();
    const number = parseFloat(value);
    switch (property) {
      case 'display':
        style.removed = value === 'none';
        break;
      case 'visibility':
        style.invisible = value === 'hidden' || value === 'collapse';
        break;
      case 'opacity':
        if (number < 0.05) style.collapsed = true;
        break;
      case 'color':
        if (value !== 'inherit') style.color = readColour(value) ?? '';
        break;
      case 'background':
      case 'background-color':
      case 'background-image':
        Object.assign(style, readBackground(value));
        break;
      case 'font':
      case 'font-size':
        style.fontSize = readFontSize(value, property === 'font');
        break;
      case 'font-weight':
        style.bold = value.startsWith('bold') || number >= 600;
        break;
      case 'text-align':
        if (value === 'left' || value === 'center' || value === 'right') style.align = value;
        break;
      case 'overflow':
        clipped = value === 'hidden';
        break;
      case 'left':
      case 'top':
      case 'text-indent':
        if (number <= -900) style.collapsed = true;
        break;
      default:
        flat ||= number <= 1 && !/%|em/.test(value);
    }
  }
  if (clipped && flat) style.collapsed = true;
  return style;
}

export function readBackground(value: string): Style {
  const colour = /url\(|gradient/.test(value) ? undefined : readColour(value);
  if (colour === 'transparent') return {};
  return colour ? { background: colour } : { unknownBackground: true };
}

function readFontSize(value: string, shorthand: boolean): number {
  const size = (shorthand ? /(?:^| )([\d.]+)(px|pt|r?em|%|(?=\/))/ : /^([\d.]+)([a-z%]*)/).exec(
    value,
  );
  return size ? Number(size[1]) * (unitPixels[size[2]!] ?? 1) : 16;
}
