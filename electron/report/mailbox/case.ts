import type { CaseDescription } from '../../contracts/api/cases.ts';
import { html, type Content } from '../html/markup.ts';
import { table } from '../html/page.ts';
import { counted, grouped } from '../numbers.ts';
import { utcTime } from './text.ts';

export type CaseRecord = Pick<
  CaseDescription,
  'name' | 'examiner' | 'createdAt' | 'sources' | 'versions'
>;

/** What another examiner needs to repeat the work. */
export function caseSection({ name, examiner, createdAt, sources, versions }: CaseRecord): Content {
  return html`<h2>Case record</h2>
    <p>
      <b><bdi>${name}</bdi></b
      >, opened ${utcTime(createdAt)}. ${examiner && html`Examiner: <bdi>${examiner}</bdi>.`}
    </p>
    ${table(sources, [
      { title: 'Source', cell: (source) => html`<bdi>${source.name}</bdi>` },
      {
        title: 'SHA-256',
        cell: ({ sha256, isFolder, files }) =>
          html`<code>${sha256 || 'None: read from a server'}</code>
            ${isFolder && html`<small>Of the list of hashes of ${counted(files, 'file')}</small>`}`,
      },
      { title: 'Bytes', numeric: true, cell: ({ bytes }) => grouped(bytes) },
    ])}
    ${versions.map(
      ({ app, models, messages }) =>
        html`<p class="quiet">
          ${counted(messages, 'message')} analysed by version ${app}, with ${models.join(', ')}.
        </p>`,
    )}`;
}
