<!-- @component A verdict, its reasons, and the message with each reason highlighted. -->
<script lang="ts">
  import { tick, type Component, type Snippet } from 'svelte';
  import type {
    ExplainedMessage,
    OpenedMessage,
  } from '../../../electron/contracts/api/messages.ts';
  import { judgeCues } from '../../../electron/contracts/cues/judge.ts';
  import { counted, defuse } from '../../ui/format.ts';
  import Notice from '../../ui/Notice.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import AttachmentCard from './AttachmentCard.svelte';
  import Body from './Body.svelte';
  import Delivery from './Delivery.svelte';
  import Envelope from './Envelope.svelte';
  import Explanation from './Explanation.svelte';
  import Headers from './Headers.svelte';
  import LinkList from './LinkList.svelte';
  import { Marks } from './marks.ts';
  import VerdictPanel from './VerdictPanel.svelte';

  interface Props {
    message: ExplainedMessage | OpenedMessage;
    decisions?: Snippet;
    /** Further tabs, for a stored message. */
    extraTabs?: { title: string; component: Component<{ message: OpenedMessage }> }[];
    /** The tab that the user chose, which stays from one message to the next. */
    pickedTab?: string;
    /** Its attachments are still being read. */
    inspecting?: boolean;
  }
  let {
    message,
    decisions,
    extraTabs = [],
    pickedTab = $bindable('Message'),
    inspecting = false,
  }: Props = $props();
  const attachmentsShown = 200;
  /** Where else to look for a highlight. The search ends on the last tab if it finds none. */
  const furtherTabs: Record<string, string[]> = {
    link: ['Links'],
    header: ['Delivery', 'Headers', 'Delivery'],
  };

  let root: HTMLElement;
  let asked = $state<number | null>(null);
  let revealHidden = $state(false);
  let chosenTab = $derived(pickedTab);

  const { view } = $derived(message);
  const locations = $derived('row' in message ? message.locations : []);
  const folders = $derived([...new Set(locations.map(({ folder }) => folder))].filter(Boolean));
  const marks = $derived(new Marks(message, asked));
  const tabs = $derived([
    ...(view ? ['Message'] : []),
    ...(view?.links.length ? ['Links'] : []),
    ...(view?.channel === 'mail' && view.headers.length > 0 ? ['Delivery', 'Headers'] : []),
    ...extraTabs.map(({ title }) => title),
  ]);
  const tab = $derived(tabs.includes(chosenTab) ? chosenTab : tabs[0]);
  const Extra = $derived(extraTabs.find(({ title }) => title === tab)?.component);

  /** An attached message has reasons of its own, which are not ours. */
  function find(selector: string): HTMLElement | undefined {
    return [...root.querySelectorAll<HTMLElement>(selector)].find(
      (element) => element.closest('article') === root,
    );
  }

  async function jumpTo(reason: number): Promise<void> {
    asked = reason;
    const cue = message.judgement.reasons[reason]!;
    // The judge's own reasons are about the message as a whole.
    const field = cue.field === 'header' && cue.id in judgeCues ? 'body' : cue.field;
    if (cue.id === 'hidden-text') revealHidden = true;
    const highlight = `mark[data-reasons~="${reason}"]`;
    for (const candidate of ['Message', ...(furtherTabs[field] ?? [])]) {
      chosenTab = candidate;
      await tick();
      if (find(highlight)) break;
    }
    const hidden = cue.id === 'hidden-text' ? find('[data-hidden]') : undefined;
    const target = find(highlight) ?? hidden ?? find(`[data-place="${field}"]`);
    if (!target) return;
    target.tabIndex = -1;
    target.focus({ preventScroll: true });
    target.scrollIntoView({ block: 'nearest' });
  }
</script>

{#snippet attachedMessage(attached: ExplainedMessage)}<Explanation message={attached} />{/snippet}

<article class="stack" bind:this={root}>
  <VerdictPanel {message} {asked} onask={jumpTo} {decisions} />
  {#if view}
    <Envelope {view} {marks} {folders} />
  {:else}
    {#if 'row' in message && message.row.subject}<h2>{defuse(message.row.subject)}</h2>{/if}
    <Notice tone="caution">{defuse(message.problem)}</Notice>
  {/if}
  {#if tab}
    <Tabs
      label="Parts of the message"
      {tabs}
      counts={{ Links: view?.links.length ?? 0 }}
      bind:value={() => tab, (value) => (chosenTab = pickedTab = value)}
    >
      {#if Extra && 'row' in message}
        <Extra {message} />
      {:else if view && tab === 'Links'}
        <p class="muted">Where each link really leads. None can be opened from here.</p>
        <LinkList {view} links={[...view.links.entries()]} {marks} />
      {:else if view && tab === 'Delivery'}
        <Delivery {view} {marks} />
      {:else if view && tab === 'Headers'}
        <Headers headers={view.headers} {marks} />
      {:else if view}
        <Body {view} {marks} bind:revealHidden />
        {#if inspecting}
          <p class="muted" data-place="attachment">
            Reading {counted(view.attachments.length, 'attachment')}…
          </p>
        {:else if view.attachments.length > 0}
          <section class="stack files" aria-label="Attachments" data-place="attachment">
            {#each view.attachments.keys() as index (index)}
              {#if index < attachmentsShown || marks.at('attachment', index).length > 0}
                <AttachmentCard {view} {index} {marks} {attachedMessage} />
              {/if}
            {/each}
            {#if view.attachments.length > attachmentsShown}
              <p class="muted">
                Past the first {attachmentsShown}, only files with a warning sign are listed.
              </p>
            {/if}
          </section>
        {/if}
      {/if}
    </Tabs>
  {/if}
</article>

<style>
  article {
    gap: 14px;
  }
  .files {
    gap: 8px;
  }
</style>
