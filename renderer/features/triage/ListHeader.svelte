<script lang="ts">
  import ArrowDownWideNarrow from '@lucide/svelte/icons/arrow-down-wide-narrow';
  import ListFilter from '@lucide/svelte/icons/list-filter';
  import Search from '@lucide/svelte/icons/search';
  import type { Sort } from '../../../electron/contracts/api/messages.ts';
  import { listActions } from '../../registry/message-extras.ts';
  import { getLibrary } from '../../state/library.ts';
  import { refine, triage } from '../../state/navigation.svelte.ts';
  import Chips from '../../ui/Chips.svelte';
  import Choice from '../../ui/Choice.svelte';
  import { counted } from '../../ui/format.ts';
  import Notice from '../../ui/Notice.svelte';
  import Popover from '../../ui/Popover.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import { describeFilter, scopeOf, scopes } from './filter-labels.ts';
  import FilterPanel from './FilterPanel.svelte';
  import { grouped, sort, type MessageList } from './message-list.svelte.ts';

  const { list, onleave }: { list: MessageList; onleave: () => void } = $props();
  const { sources } = getLibrary();
  const sorts: [Sort, string][] = [
    ['worst', 'Worst first'],
    ['newest', 'Newest first'],
    ['oldest', 'Oldest first'],
    ['sender', 'By sender'],
  ];

  let searchBox: HTMLInputElement;
  const conditions = $derived(describeFilter(triage.filter, sources.value ?? []));

  $effect(() => {
    if (!triage.wantsSearch) return;
    triage.wantsSearch = false;
    searchBox.focus();
    searchBox.select();
  });

  function leaveSearch(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    onleave();
  }
</script>

<header class="stack">
  <div class="row tight">
    <search class="grow">
      <Search size={14} />
      <input
        class="control"
        type="search"
        aria-label="Search mail"
        placeholder="Search mail"
        bind:this={searchBox}
        bind:value={
          () => triage.filter.search ?? '', (text) => refine({ search: text || undefined })
        }
        onkeydown={leaveSearch}
      />
    </search>
    <Popover icon={ListFilter} text="Filter"><FilterPanel /></Popover>
  </div>
  <Segmented
    label="Show"
    options={scopes}
    bind:value={
      () => scopeOf(triage.filter),
      (chosen) => refine({ verdicts: scopes.find(({ value }) => value === chosen)?.verdicts })
    }
  />
  <Chips
    label="Filters"
    entries={conditions.map(([, label]) => label)}
    onremove={(index) => refine({ [conditions[index]![0]]: undefined })}
  />
  {#if triage.filter.search && list.loaded?.unindexed}
    <Notice>
      Still indexing: {counted(list.loaded.unindexed, 'message')} cannot be searched yet.
    </Notice>
  {/if}
  <div class="row summary small">
    <p class="grow muted truncate" role="status">
      {#if list.loaded}
        {counted(list.loaded.messages, 'message')}
        {#if list.total < list.loaded.messages}in {counted(list.total, 'group')}{/if}
      {/if}
    </p>
    <Popover
      variant="quiet"
      icon={ArrowDownWideNarrow}
      text={sorts.find(([value]) => value === sort.value)?.[1]}
    >
      <div class="stack">
        <fieldset class="stack tight" aria-label="Order">
          {#each sorts as [value, label] (value)}
            <Choice
              type="radio"
              name="sort"
              {label}
              bind:checked={() => sort.value === value, () => (sort.value = value)}
            />
          {/each}
        </fieldset>
        <Choice
          label="Group campaigns"
          hint="Near-identical mail takes one row."
          bind:checked={grouped.value}
        />
      </div>
    </Popover>
    {#each listActions as Action (Action)}
      <Action filter={triage.filter} count={list.loaded?.messages ?? 0} wholeList />
    {/each}
  </div>
</header>

<style>
  header {
    gap: 8px;
    padding: 14px 12px 3px;
    border-bottom: 1px solid var(--line);
  }
  .tight {
    gap: 6px;
  }
  search {
    position: relative;
    color: var(--muted);
  }
  search > :global(svg) {
    position: absolute;
    top: 8px;
    left: 9px;
  }
  input {
    padding-left: 29px;
    color: var(--text);
  }
  .summary {
    gap: 0;
    margin: -5px -6px 0 2px;
  }
</style>
