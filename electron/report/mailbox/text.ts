import { defangText } from '../defang.ts';
import { html, type Markup } from '../html/markup.ts';

export function utcTime(time: number | null): string {
  if (time === null) return 'No date';
  const options = { dateStyle: 'medium', timeStyle: 'short', timeZone: 'UTC' } as const;
  return `${new Date(time).toLocaleString('en-GB', options)} UTC`;
}

export function shortened(text: string, length = 160): string {
  return text.length > length ? `${text.slice(0, length).toWellFormed()}…` : text;
}

/** Text that a sender chose: it can neither become a link nor reorder the words around it. */
export function mailText(text: string, length?: number): Markup {
  return html`<bdi>${defangText(shortened(text, length))}</bdi>`;
}
