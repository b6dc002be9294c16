<script lang="ts">
  import Paperclip from '@lucide/svelte/icons/paperclip';
  import type { Snippet } from 'svelte';
  import type { ExplainedMessage, MessageView } from '../../../electron/contracts/api/messages.ts';
  import Badge from '../../ui/Badge.svelte';
  import { defuse, formatBytes } from '../../ui/format.ts';
  import LinkList from './LinkList.svelte';
  import Marked from './Marked.svelte';
  import type { Marks } from './marks.ts';
  import PlainText from './PlainText.svelte';

  interface Props {
    view: MessageView;
    index: number;
    marks: Marks;
    attachedMessage: Snippet<[ExplainedMessage]>;
  }
  const { view, index, marks, attachedMessage }: Props = $props();
  const entriesShown = 200;

  const file = $derived(view.attachments[index]!);
  const name = $derived(file.name || (file.inline ? 'Picture in the message' : 'Unnamed file'));
  const links = $derived([...view.links.entries()].filter(([, link]) => link.attachment === index));
  /** The others are shown within the text. */
  const wordless = $derived(links.filter(([, { span }]) => span.start === span.end));
  const nameMarks = $derived(
    marks
      .at('attachment', index)
      .filter(({ start, end }) => start === end)
      .map((mark) => ({ ...mark, start: 0, end: name.length })),
  );
  let open = $derived(
    marks.at('attachment', index).length > 0 ||
      links.some(([item, { origin }]) => origin === 'qr' || marks.at('link', item).length > 0),
  );
</script>

<details bind:open>
  <summary>
    <span class="row wrap">
      <Paperclip size={14} color="var(--muted)" />
      <strong dir="ltr"><Marked text={name} marks={nameMarks} /></strong>
      <span class="muted small grow">{formatBytes(file.size)}</span>
      {#each file.traits as trait (trait)}
        <Badge>{trait === 'qr-code' ? 'QR code' : trait.replaceAll('-', ' ')}</Badge>
      {/each}
    </span>
  </summary>
  {#if open}
    <div class="stack">
      <dl class="facts small">
        <dt>True type</dt>
        <dd>{file.trueType}</dd>
        <dt>Declared as</dt>
        <dd>{defuse(file.declaredType)}</dd>
        <dt>SHA-256</dt>
        <dd class="mono">{file.sha256}</dd>
        {#if file.entries.length > 0}
          <dt>Holds</dt>
          <dd>
            {#each file.entries.slice(0, entriesShown) as entry}<p>{defuse(entry)}</p>{/each}
            {#if file.entries.length > entriesShown}
              and {file.entries.length - entriesShown} more
            {/if}
          </dd>
        {/if}
      </dl>
      {#if file.message}
        {@render attachedMessage(file.message)}
      {:else if file.text.shown.trim()}
        <blockquote><PlainText {view} {marks} attachment={index} /></blockquote>
      {/if}
      {#if wordless.length > 0}<LinkList {view} links={wordless} {marks} />{/if}
    </div>
  {/if}
</details>

<style>
  details {
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    overflow-wrap: anywhere;
  }
  summary {
    padding: 9px 12px;
    border-radius: var(--radius-large);
  }
  summary::marker {
    color: var(--muted);
  }
  summary > span {
    display: inline-flex;
    width: calc(100% - 20px);
    vertical-align: top;
  }
  .stack {
    padding: 12px 14px 14px;
    border-top: 1px solid var(--line);
  }
  blockquote {
    margin: 0;
    padding: 10px 12px;
    border-radius: var(--radius);
    background: var(--canvas);
  }
</style>
