import type { ExplainedMessage, MessageRecord } from '../../contracts/api/messages.ts';
import { relocated, type Field, type Highlight } from '../../contracts/cue.ts';
import { threats } from '../../contracts/judgement.ts';
import { formatAddress } from '../../contracts/message.ts';
import { defang, defangText } from '../defang.ts';
import { html, type Content, type Markup } from '../html/markup.ts';
import { verdictBadge } from '../html/page.ts';
import { counted, grouped } from '../numbers.ts';
import type { Finding } from './digest.ts';
import { excerpt, marked } from './excerpt.ts';
import { mailText, shortened, utcTime } from './text.ts';

const longestLinkMarked = 150;
const reasonsShown = 5;
const recipientsShown = 8;

/** The message read again from its source, which may have gone since the scan. */
export type Evidence = Pick<ExplainedMessage, 'view' | 'modelHighlights'>;

function firstFew(items: Content[], limit = 3): Content {
  const more = items.length - limit;
  return [
    items.slice(0, limit).map((item) => html`<div>${item}</div>`),
    more > 0 && html`<small>and ${grouped(more)} more</small>`,
  ];
}

function detail(term: string, items: Content[]): Content {
  if (items.length === 0) return null;
  return html`<dt>${term}</dt>
    <dd>${firstFew(items)}</dd>`;
}

function quoted(highlights: Highlight[], { view }: Evidence): Content {
  if (!view) {
    const words = highlights.filter(({ field, text }) => field === 'body' && text);
    return html`<blockquote>
      ${words.map(({ text }) => html`<mark>${defangText(shortened(text))}</mark> … `)}
      <small
        >The original is no longer at hand, so only the words noted in the scan are shown.</small
      >
    </blockquote>`;
  }
  const inBody = highlights.flatMap((highlight) => {
    const link = highlight.field === 'link' ? view.links[highlight.item ?? -1] : undefined;
    if (link && link.attachment === undefined) {
      // Some lures are one big link, and marking all of it would point at nothing.
      return link.span.end - link.span.start > longestLinkMarked ? [] : [link.span];
    }
    return highlight.field === 'body' ? [relocated(highlight, view.body.shown)] : [];
  });
  const attached = view.attachments.flatMap(({ name, text }, index) => {
    const spans = highlights
      .filter(({ field, item }) => field === 'attachment' && item === index)
      .map((highlight) => relocated(highlight, text.shown))
      .filter(({ start, end }) => end > start);
    if (spans.length === 0) return [];
    return html`<blockquote>
      <small>In ${mailText(name)}:</small> <bdi>${excerpt(text.shown, spans)}</bdi>
    </blockquote>`;
  });
  const body = view.body.shown.trim() && html`<bdi>${excerpt(view.body.shown, inBody)}</bdi>`;
  return [body && html`<blockquote>${body}</blockquote>`, attached.slice(0, 2)];
}

function details(record: MessageRecord, highlights: Highlight[], { view }: Evidence): Markup {
  const { row, summary, locations, gaps } = record;
  const flagged = highlights.flatMap(({ field, item }) =>
    field === 'link' ? (view?.links[item ?? -1]?.target ?? []) : [],
  );
  const links = [...new Set([...flagged, ...(summary?.links ?? [])])].map((target) => {
    const text = shortened(defang(target), 110);
    return html`<code>${flagged.includes(target) ? html`<mark>${text}</mark>` : text}</code>`;
  });
  const attachments = (summary?.attachments ?? []).map(
    ({ name, type, size }) =>
      html`${mailText(name || 'Unnamed')} <small>${type}, ${counted(size, 'byte')}</small>`,
  );
  const places = locations.map(
    ({ path, index, folder }) =>
      html`<bdi>${path}</bdi>
        <small>#${index}${!path.includes(folder) && html`, in <bdi>${folder}</bdi>`}</small>`,
  );
  return html`<dl>
    ${detail('Links', links)} ${detail('Attached', attachments)}
    ${detail('Not inspected', gaps.map(defangText))} ${detail('Found in', places)}
    ${detail('SHA-256', [html`<code>${row.sha256}</code>`])}
  </dl>`;
}

export function findingCard(
  { record, messages, recipients }: Finding,
  number: number,
  evidence: Evidence,
): Markup {
  const { row, judgement } = record;
  const reasons = judgement.reasons.filter(({ weight }) => weight > 0);
  const wordingCounts = reasons.some(({ id }) => id === 'reads-like-phishing');
  const highlights = [...reasons, ...(wordingCounts ? evidence.modelHighlights : [])];
  const header = (field: Field, text: string): Content => {
    const spans = highlights.filter((highlight) => highlight.field === field);
    return marked(shortened(text, 300), spans);
  };
  const notes = [
    row.kind && threats[row.kind].title,
    messages > 1 && `${grouped(messages)} similar messages`,
    row.decision && 'Confirmed by the user',
  ];
  const more = recipients.size - recipientsShown;
  const to = [...recipients]
    .slice(0, recipientsShown)
    .map((address) => shortened(address))
    .join(', ');
  return html`<article class="${row.verdict}">
    <div class="heading">
      ${verdictBadge(row.verdict)} <span>${notes.filter(Boolean).join(' · ')}</span>
      <small>${utcTime(row.date)}</small>
    </div>
    <h3>${number}. <bdi>${row.subject ? header('subject', row.subject) : '(no subject)'}</bdi></h3>
    <dl>
      ${detail('From', [html`<bdi>${header('sender', formatAddress(row.from))}</bdi>`])}
      ${detail('To', to ? [html`<bdi>${defangText(to)}</bdi>${more > 0 && ` and ${grouped(more)} more`}`] : [])}
    </dl>
    <ul>
      ${reasons.slice(0, reasonsShown).map(({ reason }) => html`<li><bdi>${defangText(reason)}</bdi></li>`)}
    </ul>
    ${quoted(highlights, evidence)} ${details(record, highlights, evidence)}
  </article>`;
}
