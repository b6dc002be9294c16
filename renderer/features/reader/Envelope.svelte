<script lang="ts">
  import type { MessageView } from '../../../electron/contracts/api/messages.ts';
  import { formatAddress } from '../../../electron/contracts/message.ts';
  import { defuse, formatMoment } from '../../ui/format.ts';
  import Marked from './Marked.svelte';
  import type { Mark, Marks } from './marks.ts';

  interface Props {
    view: MessageView;
    marks: Marks;
    /** The folders that hold it, if it is stored. */
    folders: string[];
  }
  const { view, marks, folders }: Props = $props();
  const foldersShown = 3;
  const recipientsShown = 4;
  /** A padded name or subject must not push the address and the body out of sight. */
  const longest = 300;

  const senderMarks = $derived(marks.inText(view.sender, 'sender'));
  const sender = $derived(view.sender.shown);
  const nameEnd = $derived(sender.startsWith(view.from.name) ? view.from.name.length : 0);
  const replyTo = $derived(
    view.replyTo
      .filter(({ address }) => address !== view.from.address)
      .map(formatAddress)
      .join(', '),
  );
  const recipients = $derived(
    view.recipients.slice(0, recipientsShown).map(formatAddress).join(', '),
  );
</script>

{#snippet clipped(text: string, end: number, textMarks: Mark[])}
  <Marked {text} span={{ start: 0, end: Math.min(end, longest) }} marks={textMarks} />{end > longest
    ? '…'
    : ''}
{/snippet}

<header class="stack">
  {#if view.subject.shown}
    <h2 data-place="subject" dir="auto">
      {@render clipped(
        view.subject.shown,
        view.subject.shown.length,
        marks.inText(view.subject, 'subject'),
      )}
    </h2>
  {/if}
  <dl class="facts">
    {#if sender}
      <dt>From</dt>
      <dd data-place="sender">
        <strong dir="auto">
          {@render clipped(sender, nameEnd, senderMarks)}
        </strong>
        <bdi dir="ltr">
          <Marked text={sender} span={{ start: nameEnd, end: sender.length }} marks={senderMarks} />
        </bdi>
      </dd>
    {/if}
    {#if replyTo}
      <dt>Reply to</dt>
      <dd><Marked text={replyTo} marks={marks.inHeader(replyTo)} /></dd>
    {/if}
    {#if recipients.length > 0}
      <dt>To</dt>
      <dd>
        {@render clipped(recipients, recipients.length, [])}
        {#if view.recipients.length > recipientsShown}
          and {view.recipients.length - recipientsShown} more
        {/if}
      </dd>
    {/if}
    {#if view.date !== null}
      <dt>Date</dt>
      <dd>{formatMoment(view.date)}</dd>
    {/if}
    {#if folders.length > 0}
      <dt>Folder</dt>
      <dd class="truncate">
        {defuse(folders.slice(0, foldersShown).join(', '))}
        {#if folders.length > foldersShown}and {folders.length - foldersShown} more{/if}
      </dd>
    {/if}
  </dl>
</header>

<style>
  header {
    gap: 8px;
    overflow: clip;
    overflow-clip-margin: 4px;
    overflow-wrap: anywhere;
  }
  header:not(:has(h2, dt)) {
    display: none;
  }
  h2 {
    font-size: var(--text-title);
    line-height: 1.35;
  }
</style>
