const named = new Map(
  Object.entries({
    white: '#ffffff',
    snow: '#fffafa',
    ivory: '#fffff0',
    whitesmoke: '#f5f5f5',
    ghostwhite: '#f8f8ff',
    black: '#000000',
    gray: '#808080',
    grey: '#808080',
    silver: '#c0c0c0',
    red: '#ff0000',
    maroon: '#800000',
    orange: '#ffa500',
    yellow: '#ffff00',
    green: '#008000',
    blue: '#0000ff',
    navy: '#000080',
    purple: '#800080',
  }),
);

/** `#rrggbb`, `transparent`, or undefined for a colour that we cannot work out. */
export function readColour(value: string): string | undefined {
  const hex = /^#?([\da-f]{6})\b|#([\da-f]{6}|[\da-f]{3})\b/.exec(value);
  if (hex) {
    const digits = hex[1] ?? hex[2]!;
    return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
  }
  const rgb = /rgba?\(\s*(\d+)[\s,]+(\d+)[\s,]+(\d+)(?:[\s,/]+([\d.]+))?/.exec(value);
  if (!rgb) return /^(?:transparent|none)/.test(value) ? 'transparent' : named.get(value);
  if (Number(rgb[4] ?? 1) < 0.05) return 'transparent';
  return `#${Buffer.from(rgb.slice(1, 4).map((channel) => Math.min(255, Number(channel)))).toString('hex')}`;
}

function channelAt(colour: string, at: number): number {
  const digit = (code: number): number => (code > 0x39 ? code - 0x57 : code - 0x30);
  return digit(colour.charCodeAt(at)) * 16 + digit(colour.charCodeAt(at + 1));
}

/** Whether text in one colour cannot be made out on the other. */
export function indistinguishable(first: string, second: string): boolean {
  for (let at = 1; at < 7; at += 2) {
    if (Math.abs(channelAt(first, at) - channelAt(second, at)) >= 12) return false;
  }
  return true;
}
