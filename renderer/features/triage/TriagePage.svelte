<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { tick, untrack } from 'svelte';
  import { labels, type Label } from '../../../electron/contracts/analysis.ts';
  import { decide, decisionKeys, undoDecision } from '../../state/decisions.ts';
  import { Remembered } from '../../state/remembered.svelte.ts';
  import { attempt } from '../../state/toasts.svelte.ts';
  import EmptyState from '../../ui/EmptyState.svelte';
  import { onKeys } from '../../ui/keys.ts';
  import { bodyStyle } from '../reader/Body.svelte';
  import EmptyList from './EmptyList.svelte';
  import ListHeader from './ListHeader.svelte';
  import { MessageList } from './message-list.svelte.ts';
  import { Selection } from './selection.svelte.ts';
  import SelectionPane from './SelectionPane.svelte';
  import Splitter from './Splitter.svelte';
  import VirtualList from './VirtualList.svelte';

  const width = new Remembered<number>('list-width', 400);
  const list = new MessageList();
  const selection = new Selection(list);
  let rows = $state<VirtualList>();
  let pane: HTMLElement;

  $effect(() => {
    const { loaded } = list;
    if (loaded) untrack(() => selection.follow(loaded));
  });

  $effect(() => {
    if (document.activeElement === document.body) rows?.focus();
  });

  async function decideSelection(label: Label | null): Promise<void> {
    if (selection.rows.length === 0 && !selection.everything) return;
    const { filter } = selection;
    rows?.focus();
    // The next message is asked for first, so that it does not wait for the learning.
    if (label) await attempt(() => selection.advance().then(tick));
    await decide(filter, label);
  }

  function step(by: number): void {
    void selection.moveTo(selection.cursor + by);
    rows?.focus();
  }

  const shortcuts = onKeys({
    ...Object.fromEntries(
      labels.map((label) => [
        decisionKeys[label],
        // A key held down must not decide the whole list.
        ({ repeat }: KeyboardEvent) => repeat || decideSelection(label),
      ]),
    ),
    u: () => decideSelection(null),
    z: undoDecision,
    j: () => step(1),
    k: () => step(-1),
    v: () => (bodyStyle.value = bodyStyle.value === 'plain' ? 'formatted' : 'plain'),
    Escape: () => rows?.focus(),
  });
</script>

<svelte:window onkeydown={shortcuts} />

<div class="triage">
  <h1 class="visually-hidden">Messages</h1>
  <section
    class="list"
    aria-label="Message list"
    aria-busy={!list.error && list.loaded?.listing !== list.listing}
    style:width="{width.value}px"
  >
    <ListHeader {list} onleave={() => rows?.focus()} />
    {#if list.error}
      <EmptyState icon={TriangleAlert} title="The list could not be loaded" text={list.error} />
    {:else if list.total > 0}
      <VirtualList
        bind:this={rows}
        {list}
        {selection}
        onopen={() => pane.querySelector('button')?.focus()}
      />
    {:else if list.loaded}
      <EmptyList />
    {/if}
  </section>
  <Splitter bind:width={width.value} />
  <section class="grow" aria-label="Message" bind:this={pane}>
    <SelectionPane {list} {selection} ondecide={decideSelection} />
  </section>
</div>

<style>
  .triage {
    display: flex;
    height: 100%;
    background: var(--surface);
  }
  section {
    display: flex;
    flex-direction: column;
  }
  .list {
    flex: none;
    max-width: 44%;
  }
</style>
