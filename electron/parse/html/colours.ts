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

/** Whether text in one colour cannot be made out on the other. */
export function indistinguishable(first: string, second: string): boolean {
  const a = parseInt(first.slice(1), 16);
  const b = parseInt(second.slice(1), 16);
  return [0, 8, 16].every((shift) => Math.abs(((a >> shift) & 255) - ((b >> shift) & 255)) < 12);
}
