<script lang="ts" module>
  import { Remembered } from '../../state/remembered.svelte.ts';

  export const bodyStyle = new Remembered<'formatted' | 'plain'>('body-style', 'formatted');
</script>

<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import type { MessageView } from '../../../electron/contracts/api/messages.ts';
  import Button from '../../ui/Button.svelte';
  import { counted, defuse } from '../../ui/format.ts';
  import Notice from '../../ui/Notice.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import { describeDisguise } from './disguises.ts';
  import FormattedBody from './FormattedBody.svelte';
  import LongText from './LongText.svelte';
  import { markKinds, type MarkKind, type Marks } from './marks.ts';
  import { everyPiece, toPieces } from './pieces.ts';
  import PlainText from './PlainText.svelte';

  interface Props {
    view: MessageView;
    marks: Marks;
    revealHidden: boolean;
  }
  let { view, marks, revealHidden = $bindable() }: Props = $props();
  const largestFormatted = { pieces: 8000, characters: 100_000 };
  const styles = [
    { value: 'formatted', label: 'Formatted' },
    { value: 'plain', label: 'Plain' },
  ] as const;

  const pieces = $derived(toPieces(view.layout ?? [], view.body.shown));
  const canFormat = $derived(
    pieces.length > 0 &&
      everyPiece(pieces).length <= largestFormatted.pieces &&
      view.body.shown.length + view.hiddenText.length <= largestFormatted.characters,
  );
  const formatted = $derived(canFormat && bodyStyle.value === 'formatted');
  const texts = $derived([view.sender, view.subject, view.body]);
  const legend = $derived(
    (Object.keys(markKinds) as MarkKind[]).filter((kind) =>
      kind === 'disguise' ? texts.some((text) => text.disguises.length > 0) : marks.has(kind),
    ),
  );
  const lookAlikes = $derived(
    new Set(
      texts.flatMap((text) =>
        text.disguises
          .filter(({ kind }) => kind === 'look-alike')
          .slice(0, 2)
          .map((disguise) => describeDisguise(text, disguise)),
      ),
    ),
  );
</script>

<div class="row wrap small">
  <ul class="row wrap plain-list legend" aria-label="Highlight legend">
    {#each legend as kind (kind)}
      <li class="muted">
        <span class={kind} data-kind={kind} aria-hidden="true">Aa</span>{markKinds[kind]}
      </li>
    {/each}
  </ul>
  {#if view.hiddenText}
    <Button
      variant="quiet"
      icon={Eye}
      aria-pressed={revealHidden}
      onclick={() => (revealHidden = !revealHidden)}
    >
      Hidden text
    </Button>
  {/if}
  {#if canFormat}<Segmented label="Body style" options={styles} bind:value={bodyStyle.value} />{/if}
</div>

{#if lookAlikes.size > 0}
  <Notice>
    {#each lookAlikes as sentence (sentence)}<p>{sentence}</p>{/each}
  </Notice>
{/if}

{#if revealHidden && !formatted}
  <Notice tone="caution">
    <strong data-hidden>Hidden text</strong>
    <LongText length={view.hiddenText.length}>
      {#snippet children(end)}{defuse(view.hiddenText.slice(0, end))}{/snippet}
    </LongText>
  </Notice>
{/if}

<div class="body" data-place="body">
  {#if formatted}
    <FormattedBody {view} {pieces} {marks} {revealHidden} />
  {:else if view.body.shown.trim()}
    <PlainText {view} {marks} />
  {:else}
    <p class="muted">This message has no text.</p>
  {/if}
</div>

{#if view.imageCount > 0}
  <p class="muted small">
    {counted(view.imageCount, 'image')} not shown. Lurelight loads nothing that a message asks for.
  </p>
{/if}

<style>
  .legend {
    flex: auto;
    gap: 4px 14px;
  }
  .legend span {
    margin-right: 6px;
    padding: 0 3px;
  }
  .body {
    /* Nothing that the mail draws may spill over the verdict or the sender. */
    contain: paint;
    margin: -4px;
    padding: 4px;
    font-size: var(--text-reading);
    line-height: 1.6;
    /* As dir="auto", which costs Chromium a walk of the whole body for each node added. */
    unicode-bidi: plaintext;
    overflow-wrap: anywhere;
  }
</style>
