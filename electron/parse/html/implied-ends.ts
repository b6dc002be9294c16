import { blockTags } from './layout.ts';

interface Rule {
  /** The open elements that the tag closes. */
  ends: string[];
  /** Those that it does not look beyond. */
  within: string[];
}

const cells = ['td', 'th'];
const rowGroups = ['tbody', 'thead', 'tfoot'];
const headings = ['h1', 'h2', 'h3', 'h4', 'h5', 'h6'];
const scopes = [...cells, 'table', 'caption', 'button'];

export const tableParts: Set<string> = new Set([...cells, 'tr', ...rowGroups, 'caption']);

const rules: [tags: string[], Rule][] = [
  [cells, { ends: [...cells, 'caption'], within: ['table'] }],
  [['tr'], { ends: [...cells, 'caption', 'tr'], within: ['table'] }],
  [rowGroups, { ends: [...tableParts], within: ['table'] }],
  [['li'], { ends: ['li'], within: [...scopes, 'ul', 'ol'] }],
  [['dd', 'dt'], { ends: ['dd', 'dt'], within: [...scopes, 'dl'] }],
  [headings, { ends: headings, within: [...scopes, 'div'] }],
  [['a'], { ends: ['a'], within: scopes }],
  [[...blockTags].filter((tag) => tag !== 'br' && tag !== 'body'), { ends: ['p'], within: scopes }],
];

/** How many of the open elements a browser leaves open when `tag` starts (HTML §13.2.6.4). */
export function leftOpenBy(tag: string, open: { tag: string }[]): number {
  let left = open.length;
  for (const [tags, { ends, within }] of rules) {
    if (!tags.includes(tag)) continue;
    for (let index = left - 1; index > 0; index--) {
      if (ends.includes(open[index]!.tag)) left = index;
      else if (within.includes(open[index]!.tag)) break;
    }
  }
  return left;
}
