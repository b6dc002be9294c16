<script lang="ts">
  import type { MessageView } from '../../../electron/contracts/api/messages.ts';
  import { formatAddress } from '../../../electron/contracts/message.ts';
  import { defuse, formatMoment } from '../../ui/format.ts';
  import Marked from './Marked.svelte';
  import type { Marks } from './marks.ts';

  const { view, marks }: { view: MessageView; marks: Marks } = $props();
  const recipientsShown = 4;

  const senderMarks = $derived(marks.inText(view.sender, 'sender'));
  const sender = $derived(view.sender.shown);
  const nameEnd = $derived(sender.startsWith(view.from.name) ? view.from.name.length : 0);
  const replyTo = $derived(
    view.replyTo
      .filter(({ address }) => address !== view.from.address)
      .map(formatAddress)
      .join(', '),
  );
  const recipients = $derived(view.recipients.slice(0, recipientsShown).map(formatAddress));
</script>

<header class="stack">
  {#if view.subject.shown}
    <h2 data-place="subject" dir="auto">
      <Marked text={view.subject.shown} marks={marks.inText(view.subject, 'subject')} />
    </h2>
  {/if}
  <dl class="facts">
    {#if sender}
      <dt>From</dt>
      <dd data-place="sender">
        <strong dir="auto">
          <Marked text={sender} span={{ start: 0, end: nameEnd }} marks={senderMarks} />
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
        {defuse(recipients.join(', '))}
        {#if view.recipients.length > recipientsShown}
          and {view.recipients.length - recipientsShown} more
        {/if}
      </dd>
    {/if}
    {#if view.date !== null}
      <dt>Date</dt>
      <dd>{formatMoment(view.date)}</dd>
    {/if}
  </dl>
</header>

<style>
  header {
    gap: 8px;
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
