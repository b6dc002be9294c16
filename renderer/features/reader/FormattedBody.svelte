<script lang="ts">
  import type { MessageView } from '../../../electron/contracts/api/messages.ts';
  import { defuse } from '../../ui/format.ts';
  import Destination from './Destination.svelte';
  import LinkedText from './LinkedText.svelte';
  import type { Marks } from './marks.ts';
  import { everyPiece, type Piece } from './pieces.ts';

  interface Props {
    view: MessageView;
    pieces: Piece[];
    marks: Marks;
    revealHidden: boolean;
  }
  const { view, pieces, marks, revealHidden }: Props = $props();
  const bodyMarks = $derived(marks.inText(view.body, 'body'));
  const boxed = $derived(
    new Set(everyPiece(pieces).map((piece) => piece.type === 'box' && piece.link)),
  );
  /** Addresses that are merely written in the text. */
  const written = $derived(
    [...view.links.entries()].filter(
      ([index, link]) => !boxed.has(index) && link.attachment === undefined,
    ),
  );
</script>

<!-- prettier-ignore -->
{#snippet draw(list: Piece[])}{#each list as piece}{#if piece.type === 'text'}<LinkedText
        text={view.body.shown} span={piece} links={written} textMarks={bodyMarks} {marks}
      />{:else if piece.type === 'image'}<span class="image">{defuse(piece.alt) || 'Image'}</span
      >{:else if piece.type === 'hidden'}{#if revealHidden}<span class="hidden" data-hidden>{defuse(piece.text)}</span
      >{/if}{:else if piece.tag === 'br'}<br />{:else}{const link = $derived(view.links[piece.link ?? -1])}<span
        data-tag={piece.tag}
        class={{ link, filled: piece.css.background }}
        title={link?.target.slice(0, 1000)}
        style:color={piece.css.color}
        style:background={piece.css.background}
        style:font-size={piece.css.size}
        style:font-weight={piece.css.weight}
        style:text-align={piece.css.align}>{@render draw(piece.children)}</span
      >{#if link}<Destination {link} index={piece.link!} {marks} />{/if}{/if}{/each}{/snippet}

{@render draw(pieces)}

<style>
  [data-tag='div'],
  [data-tag='p'],
  [data-tag='pre'],
  [data-tag='blockquote'],
  [data-tag='ul'],
  [data-tag='ol'],
  [data-tag^='h'] {
    display: block;
    unicode-bidi: plaintext;
  }
  [data-tag='p'],
  [data-tag='ul'],
  [data-tag='ol'],
  [data-tag^='h'] {
    margin-block: 10px;
  }
  [data-tag='div'] {
    margin-block: 3px;
  }
  [data-tag='tr'] {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: 14px;
  }
  [data-tag='tr'] > :global(*) {
    flex: auto;
  }
  [data-tag='pre'] {
    white-space: pre-wrap;
  }
  [data-tag='blockquote'] {
    margin-block: 10px;
    padding-inline-start: 12px;
    border-inline-start: 2px solid var(--line-strong);
  }
  [data-tag='b'],
  [data-tag^='h'] {
    font-weight: 600;
  }
  [data-tag='h1'],
  [data-tag='h2'] {
    font-size: var(--text-title);
    line-height: 1.3;
  }
  [data-tag='hr'] {
    border-top: 1px solid var(--line);
  }
  [data-tag='i'] {
    font-style: italic;
  }
  [data-tag='s'] {
    text-decoration: line-through;
  }
  [data-tag='ol'] {
    list-style: decimal;
  }
  [data-tag='li'] {
    display: list-item;
    margin-inline-start: 24px;
  }
  [data-tag='u'],
  .link {
    text-decoration: underline;
    text-underline-offset: 3px;
  }
  .link {
    cursor: not-allowed;
  }
  .filled[data-tag='div'] {
    padding: 6px 12px;
  }
  .filled.link {
    display: inline-block;
    padding: 4px 12px;
    border-radius: var(--radius);
    text-decoration: none;
  }
  .image,
  .hidden {
    display: inline-block;
    margin: 1px 2px;
    padding: 0 6px;
    border: 1px dashed var(--line-strong);
    border-radius: 4px;
    background: var(--surface);
    color: var(--muted);
    font: 400 var(--text-small) / 19px var(--font);
  }
  .hidden {
    border-color: var(--caution);
    background: var(--caution-soft);
    color: var(--text);
  }
  .hidden::before {
    content: 'Hidden: ';
    color: var(--caution);
    font-weight: 600;
  }
</style>
