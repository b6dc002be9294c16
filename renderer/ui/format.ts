const numbers = new Intl.NumberFormat();
const days = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });
const moments = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function formatNumber(value: number): string {
  return numbers.format(Math.round(value));
}

/** `counted(2, 'message')` gives "2 messages". */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${formatNumber(count)} ${count === 1 ? singular : plural}`;
}

export function formatPercent(fraction: number, digits = 0): string {
  return `${(fraction * 100).toFixed(digits)}%`;
}

export function formatBytes(bytes: number): string {
  if (bytes < 1000) return counted(bytes, 'byte');
  const power = Math.min(Math.floor(Math.log10(bytes) / 3), 4);
  const size = bytes / 1000 ** power;
  return `${size.toFixed(size < 10 ? 1 : 0)} ${['kB', 'MB', 'GB', 'TB'][power - 1]}`;
}

export function formatDay(time: number | null): string {
  return time === null ? 'No date' : days.format(time);
}

export function formatMoment(time: number | null): string {
  return time === null ? 'No date' : moments.format(time);
}

/**
 * Makes text from mail safe to draw. Direction overrides, which turn "fdp.exe" into "exe.pdf", are
 * shown by their code. An endless word, which takes seconds to lay out, is given places to break.
 */
export function defuse(text: string): string {
  return text
    .replace(/\S{1,4000}/gu, (word) => (word.length < 4000 ? word : `${word}\n`))
    .replace(/[\u202a-\u202c\u2066-\u2069]/g, '')
    .replace(/[\u202d\u202e]/g, (override) => `[${codePointName(override)}]`);
}

export function codePointName(character: string): string {
  return `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`;
}
