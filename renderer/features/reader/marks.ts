import type { ExplainedMessage } from '../../../electron/contracts/api/messages.ts';
import { relocated, type Field, type Highlight } from '../../../electron/contracts/cue.ts';
import { isWarning } from '../../../electron/contracts/judgement.ts';
import type { Span, Text } from '../../../electron/contracts/text.ts';
import { describeDisguise } from './disguises.ts';

/** Where marks overlap, the first of these gives the look. */
export const markKinds = {
  warning: 'Warning sign',
  wording: 'Words that swayed the model',
  disguise: 'Disguised letters',
  trust: 'Reassuring',
} as const;
export type MarkKind = keyof typeof markKinds;

export interface Mark extends Span {
  kind: MarkKind;
  note: string;
  /** Index among the judgement's reasons. */
  reason?: number;
}

export interface Segment {
  text: string;
  /** Strongest kind first; empty for plain text. */
  marks: Mark[];
}

const kindOrder = Object.keys(markKinds);

/** Cuts a span of text wherever a mark begins or ends. */
export function cut(text: string, { start, end }: Span, marks: Mark[]): Segment[] {
  const inside = marks
    .filter((mark) => mark.start < end && mark.end > start && mark.end > mark.start)
    .sort((a, b) => kindOrder.indexOf(a.kind) - kindOrder.indexOf(b.kind));
  const edges = [...new Set([start, end, ...inside.flatMap((mark) => [mark.start, mark.end])])]
    .filter((edge) => edge >= start && edge <= end)
    .sort((a, b) => a - b);
  return edges.slice(1).map((to, index) => {
    const from = edges[index]!;
    return {
      text: text.slice(from, to),
      marks: inside.filter((mark) => mark.start <= from && mark.end >= to),
    };
  });
}

/** Enough to show the trick; a message can hold a disguise in every word. */
const disguisesMarked = 300;

/** Every highlight of one message, looked up by place. */
export class Marks {
  readonly #all: (Mark & Highlight)[];

  /** Good mail is not painted with its weak warning signs, except the one asked about. */
  constructor({ judgement, modelHighlights }: ExplainedMessage, askedReason: number | null) {
    const alarming = isWarning(judgement.verdict) || judgement.verdict === 'spam';
    const reasons = judgement.reasons.map((reason, index): Mark & Highlight => ({
      ...reason,
      kind: reason.weight < 0 ? 'trust' : reason.id.startsWith('reads-') ? 'wording' : 'warning',
      note: reason.reason,
      reason: index,
    }));
    const words = modelHighlights.map((highlight): Mark & Highlight => ({
      ...highlight,
      kind: 'wording',
      note: markKinds.wording,
    }));
    this.#all = [...reasons, ...words].filter(
      ({ kind, reason }) => reason === askedReason || (kind === 'trust') !== alarming,
    );
  }

  at(field: Field, item?: number): (Mark & Highlight)[] {
    return this.#all.filter((mark) => mark.field === field && mark.item === item);
  }

  inText(text: Text, field: Field, item?: number): Mark[] {
    const disguises = text.disguises.slice(0, disguisesMarked).map((disguise): Mark => ({
      ...disguise,
      kind: 'disguise',
      note: describeDisguise(text, disguise),
    }));
    return [...this.at(field, item).map((mark) => relocated(mark, text.shown)), ...disguises];
  }

  /** The marks of a link or attachment, stretched over a label that stands for it. */
  over(label: string, field: Field, item: number): Mark[] {
    return this.at(field, item).map((mark) => ({ ...mark, start: 0, end: label.length }));
  }

  /** Header cues have no span, so they mark their words wherever a header shows them. */
  inHeader(value: string): Mark[] {
    return this.at('header').flatMap((mark) => {
      const words = mark.text.toLowerCase();
      const start = words ? value.toLowerCase().indexOf(words) : -1;
      return start < 0 ? [] : { ...mark, start, end: start + words.length };
    });
  }

  has(kind: MarkKind): boolean {
    return this.#all.some((mark) => mark.kind === kind && (mark.text || mark.item !== undefined));
  }
}
