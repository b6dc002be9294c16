import { escapeUTF8 } from 'entities';
import { showControls } from '../plain-text.ts';

/** Text that is already HTML. Only `html` makes it, so anything else is escaped on its way in. */
export interface Markup {
  readonly html: string;
}

export type Content = Markup | string | number | false | null | undefined | readonly Content[];

function render(content: Content): string {
  if (typeof content === 'string') return escapeUTF8(showControls(content));
  if (typeof content === 'number') return String(content);
  if (!content) return '';
  return 'html' in content ? content.html : content.map(render).join('');
}

export function html(template: TemplateStringsArray, ...values: Content[]): Markup {
  const parts = template.map((part, index) => part.replace(/\n\s+/g, '\n') + render(values[index]));
  return { html: parts.join('') };
}
