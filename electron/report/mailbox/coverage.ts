import type { Source } from '../../contracts/api/scans.ts';
import { html, type Content } from '../html/markup.ts';
import { table, type Column } from '../html/page.ts';
import { counted, grouped } from '../numbers.ts';
import type { Digest } from './digest.ts';
import { mailText, utcTime } from './text.ts';

const reasonsShown = 12;

function isUnfinished({ complete, problems }: Source): boolean {
  return !complete || problems.length > 0;
}

/** Stands beside the totals, since they say nothing of mail that was not read. */
export function coverageNotice(digest: Digest, sources: Source[]): Content {
  const unfinished = sources.filter(isUnfinished).length;
  const { unreadable } = digest.verdicts;
  const shortfalls = [
    unfinished > 0 && `${counted(unfinished, 'source was', 'sources were')} not read to the end`,
    unreadable > 0 && `${counted(unreadable, 'message')} could not be read`,
    digest.partlyInspected > 0 &&
      `${counted(digest.partlyInspected, 'message was', 'messages were')} only partly inspected`,
  ].filter((sentence) => sentence !== false);
  if (shortfalls.length === 0) return null;
  return html`<p class="notice">
    <b>Not everything was checked:</b> ${new Intl.ListFormat('en-GB').format(shortfalls)}. See “What
    was scanned”.
  </p>`;
}

function sourceCell(source: Source): Content {
  const problems = source.problems.slice(0, reasonsShown);
  const more = source.problems.length - problems.length;
  return html`<bdi>${source.path}</bdi>
    ${isUnfinished(source) && html`<span class="badge suspicious">Incomplete</span>`}
    ${source.scannedAt !== null && html`<small>Scanned ${utcTime(source.scannedAt)}</small>`}
    ${problems.map((problem) => html`<small><bdi>${problem}</bdi></small>`)}
    ${more > 0 && html`<small>and ${counted(more, 'more problem')}</small>`}`;
}

export function coverageSection(digest: Digest, sources: Source[]): Content {
  const count = (title: string, of: (source: Source) => number): Column<Source> => ({
    title,
    numeric: true,
    cell: (source) => grouped(of(source)),
  });
  const gaps = digest.gaps.ranked();
  return html`<h2>What was scanned</h2>
    <p class="quiet">Each source is counted whole, with every copy of a message.</p>
    ${table(sources, [
      { title: 'Source', cell: sourceCell },
      count('Found', ({ found }) => found),
      count('Scanned', ({ scanned }) => scanned),
      count('Partly scanned', ({ partlyScanned }) => partlyScanned),
      count('Unreadable', ({ unreadable }) => unreadable),
    ])}
    ${
      gaps.length > 0 && [
        html`<h3>What could not be inspected</h3>`,
        table(gaps.slice(0, reasonsShown), [
          { title: 'Reason', cell: ({ key }) => mailText(key, 300) },
          { title: 'Messages', numeric: true, cell: (tally) => grouped(tally.count) },
        ]),
        gaps.length > reasonsShown &&
          html`<small>and ${counted(gaps.length - reasonsShown, 'rarer reason')}</small>`,
      ]
    }`;
}
