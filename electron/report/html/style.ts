import { html, type Markup } from './markup.ts';

export const style: Markup = html`<style>
  :root {
    --ink: #1b2330;
    --quiet: #566173;
    --line: #dde2ea;
    --wash: #f4f6f9;
    --accent: #0b6772;
    --phishing: #b42318;
    --suspicious: #b45309;
    --unreadable: #566173;
    --spam: #6d4aad;
    --legitimate: #1c7449;
    --tone: var(--accent);
  }
  @page {
    margin: 16mm 14mm;
  }
  * {
    box-sizing: border-box;
    print-color-adjust: exact;
  }
  body {
    max-width: 60rem;
    margin: 0 auto;
    padding: 2.5rem 1.5rem;
    color: var(--ink);
    background: white;
    font:
      15px/1.5 system-ui,
      'Segoe UI',
      sans-serif;
    font-variant-numeric: tabular-nums;
  }
  h1 {
    margin: 0.1rem 0 0.3rem;
    font-size: 2em;
    line-height: 1.2;
    letter-spacing: -0.02em;
  }
  h2 {
    margin: 2.4rem 0 0.8rem;
    padding-bottom: 0.35rem;
    border-bottom: 1px solid var(--line);
    font-size: 1.3em;
  }
  h3 {
    margin: 1.4rem 0 0.5rem;
    font-size: 1em;
  }
  h2,
  h3 {
    break-after: avoid;
  }
  p {
    margin: 0.4rem 0;
  }
  bdi,
  code {
    overflow-wrap: anywhere;
  }
  code {
    font:
      0.88em ui-monospace,
      Consolas,
      monospace;
  }
  small,
  .quiet {
    color: var(--quiet);
  }
  .product {
    color: var(--accent);
    font-size: 0.8em;
    font-weight: 700;
    letter-spacing: 0.12em;
    text-transform: uppercase;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.92em;
  }
  th,
  td {
    padding: 0.4rem 0.55rem;
    border-bottom: 1px solid var(--line);
    text-align: left;
    vertical-align: top;
  }
  th {
    color: var(--quiet);
    font-size: 0.9em;
    font-weight: 600;
    vertical-align: bottom;
  }
  tr,
  figure {
    break-inside: avoid;
  }
  td small {
    display: block;
  }
  .number {
    text-align: right;
  }
  td.number {
    white-space: nowrap;
  }
  .phishing,
  .missed {
    --tone: var(--phishing);
  }
  .suspicious {
    --tone: var(--suspicious);
  }
  .unreadable {
    --tone: var(--unreadable);
  }
  .spam {
    --tone: var(--spam);
  }
  .legitimate,
  .met {
    --tone: var(--legitimate);
  }
  .badge {
    padding: 0.1em 0.6em;
    border-radius: 1em;
    color: var(--tone);
    background: color-mix(in srgb, var(--tone) 10%, white);
    font-size: 0.85em;
    font-weight: 600;
    white-space: nowrap;
  }
  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(18rem, 1fr));
    gap: 0.4rem 2.5rem;
  }
  figure {
    margin: 0.8rem 0;
  }
  figcaption {
    margin-bottom: 0.4rem;
    font-weight: 600;
  }
  svg {
    display: block;
    width: 100%;
  }
  svg text {
    fill: var(--quiet);
    font-size: 12px;
  }
  svg line {
    stroke: var(--line);
  }
  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem 1.1rem;
    font-size: 0.88em;
  }
  .legend i {
    display: inline-block;
    width: 0.75em;
    height: 0.75em;
    margin-right: 0.4em;
    border-radius: 2px;
  }
  footer {
    margin-top: 2.5rem;
    color: var(--quiet);
    font-size: 0.85em;
  }
  @media print {
    body {
      padding: 0;
      font-size: 12.5px;
    }
  }
</style>`;
