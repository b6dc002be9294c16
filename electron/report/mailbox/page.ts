import type { Filter, MessageRecord } from '../../contracts/api/messages.ts';
import type { Source } from '../../contracts/api/scans.ts';
import type { ThreatKind } from '../../contracts/cue.ts';
import { threats, verdicts, type Verdict } from '../../contracts/judgement.ts';
import { formatAddress } from '../../contracts/message.ts';
import { defangText } from '../defang.ts';
import { html, type Content } from '../html/markup.ts';
import { capitalised, page, table, verdictBadge, type Column } from '../html/page.ts';
import { counted, grouped } from '../numbers.ts';
import { caseSection, type CaseRecord } from './case.ts';
import { barChart, dateRange, timeChart } from './charts.ts';
import { coverageNotice, coverageSection } from './coverage.ts';
import { shown, type Digest, type Finding } from './digest.ts';
import { findingCard, type Evidence } from './finding.ts';
import { describeFilter } from './scope.ts';
import { style } from './style.ts';
import { mailText, utcTime } from './text.ts';

export interface ReportInput {
  digest: Digest;
  filter: Filter;
  sources: Source[];
  case: CaseRecord | null;
  /** Such as "Lurelight 1.0". */
  madeWith: string;
  now: number;
  evidenceOf(record: MessageRecord): Promise<Evidence>;
}

function lead(
  { messages, warnings, dates, verdicts: { phishing, suspicious } }: Digest,
  now: number,
): Content {
  if (messages === 0) return 'There are no messages to report on.';
  const range = dateRange(dates, now);
  const all = counted(messages, 'message') + (range && ` dated ${range}`);
  if (warnings === 0) return html`<b>No phishing was found</b> in ${all}.`;
  const is = (count: number): string => `${grouped(count)} ${count === 1 ? 'is' : 'are'}`;
  const parts = [
    phishing > 0 && `${is(phishing)} judged to be phishing`,
    suspicious > 0 && `${is(suspicious)} suspicious`,
  ];
  return html`Of ${all}, <b>${parts.filter(Boolean).join(' and ')}</b>.`;
}

function tiles(digest: Digest): Content {
  const tile = (verdict: Verdict): Content =>
    html`<div class="${verdict}">
      <b>${grouped(digest.verdicts[verdict])}</b>${capitalised(verdict)}
    </div>`;
  return html`<div class="tiles">${verdicts.map(tile)}</div>`;
}

function overview(digest: Digest, now: number): Content {
  if (digest.warnings === 0) return null;
  const kinds = digest.kinds
    .ranked()
    .map(({ key, count }) => ({ ...threats[key as ThreatKind], count }));
  return html`<h2>What was found, and what to do</h2>
    ${table(kinds, [
      { title: 'Threat', cell: ({ title }) => html`<b class="one-line">${title}</b>` },
      { title: 'Messages', numeric: true, cell: ({ count }) => grouped(count) },
      { title: 'Advice for anyone who received one', cell: ({ advice }) => advice },
    ])}
    <h2>When, to whom and from whom</h2>
    ${timeChart(digest.warningDates, digest.warnings, now)}
    <div class="rankings">
      ${barChart('Most targeted', digest.recipients.ranked())}
      ${barChart('Brands imitated', digest.brands.ranked())}
      ${barChart('Claimed sender domains', digest.senders.ranked())}
    </div>`;
}

const messageColumns: Column<Pick<Finding, 'record'>>[] = [
  {
    title: 'Verdict',
    cell: ({ record: { row } }) =>
      html`${verdictBadge(row.verdict)}<small class="one-line"
          >${utcTime(row.date).split(',')[0]}</small
        >`,
  },
  {
    title: 'Message, and the main reason',
    cell: ({ record: { row } }) =>
      html`${mailText(row.subject || '(no subject)')}
        <small>${mailText(formatAddress(row.from))}</small>
        <small><bdi>${defangText(row.topReason)}</bdi></small>`,
  },
];

function leftOut(count: number, what: string): Content {
  if (count <= 0) return null;
  return html`<p class="notice">
    This page leaves out ${counted(count, what)}. The CSV export lists every message.
  </p>`;
}

async function findingsSection(input: ReportInput): Promise<Content> {
  const findings = [...input.digest.findings.values()];
  const cards: Content[] = [];
  for (const finding of findings.slice(0, shown.inFull)) {
    cards.push(findingCard(finding, cards.length + 1, await input.evidenceOf(finding.record)));
  }
  const rest = findings.slice(shown.inFull);
  const listed = findings.reduce((sum, { messages }) => sum + messages, 0);
  return html`<h2>Evidence</h2>
    <p class="quiet">
      The worst first, with similar messages counted together. <mark>Highlights</mark> show what
      counted against a message. Links are altered so that they cannot be followed.
    </p>
    ${cards}
    ${
      rest.length > 0 && [
        html`<h2>Further warnings</h2>`,
        table<Finding>(rest, [
          ...messageColumns,
          { title: 'Count', numeric: true, cell: ({ messages }) => grouped(messages) },
        ]),
      ]
    }
    ${leftOut(input.digest.warnings - listed, 'further warning')}`;
}

/** Only a filtered report lists mail that raised no warning: that mail is what was asked for. */
function otherMessages({ others, messages, warnings }: Digest): Content {
  if (others.length === 0) return null;
  const rows = others.map((record) => ({ record }));
  return html`<h2>Messages without a warning</h2>
    ${table(rows, messageColumns)} ${leftOut(messages - warnings - others.length, 'other message')}`;
}

export async function reportPage(input: ReportInput): Promise<string> {
  const { digest, filter, now } = input;
  const sources = input.sources.filter(({ id }) => (filter.source ?? id) === id);
  const limits = describeFilter(filter, sources);
  const names =
    sources.length > 3
      ? counted(sources.length, 'source')
      : sources.map(({ name }) => name).join(', ');
  const asksForOthers = Boolean(filter.sha256s?.length || filter.verdicts?.length);
  const body = html`<p class="lead">${lead(digest, now)}</p>
    ${
      limits.length > 0 &&
      html`<p class="notice">Covers only messages <bdi>${limits.join('; ')}</bdi>.</p>`
    }
    ${tiles(digest)} ${coverageNotice(digest, sources)} ${overview(digest, now)}
    ${digest.warnings > 0 && (await findingsSection(input))}
    ${asksForOthers && otherMessages(digest)} ${coverageSection(digest, sources)}
    ${input.case && caseSection(input.case)}
    <footer>
      Made with ${input.madeWith}, on the computer that scanned the mail. Verdicts are automatic
      unless marked as confirmed, and can be wrong either way. Identical copies of a message count
      once.
    </footer>`;
  return page(
    'Phishing report',
    html`<bdi>${input.case?.name ?? names}</bdi>${names && ' · '}${utcTime(now)}`,
    body,
    style,
  );
}
