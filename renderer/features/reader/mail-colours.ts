import type { LayoutStyle } from '../../../electron/contracts/message.ts';

/** The window's own --surface and --text. */
const themes = [
  { surface: '#ffffff', text: '#17212b' },
  { surface: '#1a1f24', text: '#e6eaee' },
];
/** WCAG 2 level AA. */
const leastContrast = 4.5;
/** Backgrounds paler than this are only paper, and give way to the theme's. */
const paperLuminance = 0.8;

export type Colours = Pick<LayoutStyle, 'color' | 'background'>;

function luminance(colour: string): number {
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
    const level = parseInt(colour.slice(1 + index * 2, 3 + index * 2), 16) / 255;
    return sum + weight * (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4);
  }, 0);
}

export function contrast(a: string, b: string): number {
  const ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** The text and background to draw in the light theme and in the dark: the mail's, where legible. */
export function legibleColours({ color, background }: Colours): Required<Colours>[] {
  return themes.map(({ surface, text }) => {
    const behind = background && luminance(background) < paperLuminance ? background : surface;
    const legible = [color, text, '#ffffff'].find(
      (candidate) => candidate && contrast(candidate, behind) >= leastContrast,
    );
    return { color: legible ?? '#000000', background: behind };
  });
}
