import { html, type Markup } from '../html/markup.ts';

export const style: Markup = html`<style>
  .lead {
    margin: 1.4rem 0 1rem;
    font-size: 1.25em;
  }
  .notice {
    margin: 0.8rem 0;
    padding: 0.6rem 0.9rem;
    border-radius: 6px;
    background: #fff6e5;
  }
  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(6.5rem, 1fr));
    gap: 0.7rem;
  }
  .tiles div {
    padding: 0.65rem 0.9rem;
    border-radius: 8px;
    background: color-mix(in srgb, var(--tone) 7%, white);
  }
  .tiles b {
    display: block;
    color: var(--tone);
    font-size: 1.8em;
    line-height: 1.2;
  }
  .rankings {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(12rem, 30%), 1fr));
    column-gap: 1.5rem;
  }
  .bars {
    display: grid;
    grid-template-columns: 1fr auto;
    column-gap: 0.6rem;
    font-size: 0.92em;
  }
  .bars bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .bars i {
    grid-column: span 2;
    min-width: 2px;
    height: 5px;
    margin-bottom: 0.3rem;
    border-radius: 2px;
    background: var(--accent);
  }
  rect {
    fill: var(--accent);
  }
  article {
    margin: 0.9rem 0;
    padding: 0.9rem 1.1rem;
    border: 1px solid var(--line);
    border-radius: 8px;
    overflow: hidden;
    break-inside: avoid;
  }
  article h3 {
    margin: 0.5rem 0 0.3rem;
    font-size: 1.08em;
  }
  .heading {
    display: flex;
    gap: 0.7rem;
    align-items: baseline;
    font-size: 0.92em;
  }
  .heading small {
    margin-left: auto;
  }
  ul {
    margin: 0.6rem 0;
    padding-left: 1.2rem;
  }
  li::marker {
    color: var(--tone);
  }
  dl {
    display: grid;
    grid-template-columns: 6.5em 1fr;
    gap: 0.1rem 0.6rem;
    margin: 0;
    font-size: 0.9em;
  }
  dt {
    color: var(--quiet);
  }
  dd {
    margin: 0;
  }
  blockquote {
    margin: 0.7rem 0;
    padding: 0.65rem 0.9rem;
    border-radius: 6px;
    background: var(--wash);
    font-size: 0.93em;
  }
  mark {
    border-bottom: 1.5px solid #c98a00;
    color: inherit;
    background: #ffeaa8;
  }
  .one-line {
    white-space: nowrap;
  }
</style>`;
