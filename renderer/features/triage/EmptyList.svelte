<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import SearchX from '@lucide/svelte/icons/search-x';
  import ShieldCheck from '@lucide/svelte/icons/shield-check';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { getLibrary } from '../../state/library.ts';
  import { go, refine, showMessages, triage } from '../../state/navigation.svelte.ts';
  import { scanning } from '../../state/scanning.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import { scopeOf } from './filter-labels.ts';

  const { sources } = getLibrary();
  const { filter } = $derived(triage);
  const onlyWarnings = $derived(scopeOf(filter) === 'warnings' && Object.keys(filter).length === 1);
  const fellShort = $derived(
    sources.value?.some((source) => !source.complete || source.scanned < source.found),
  );
</script>

{#if onlyWarnings && scanning.active}
  <EmptyState
    icon={Hourglass}
    title="No warnings so far"
    text="They appear here as the scan finds them."
  />
{:else if onlyWarnings && fellShort}
  <EmptyState
    icon={TriangleAlert}
    title="No warnings in what was read"
    text="Some of your mail could not be checked in full."
  >
    <Button onclick={() => go('sources')}>See what was missed</Button>
  </EmptyState>
{:else if onlyWarnings}
  <EmptyState
    icon={ShieldCheck}
    title="No warnings"
    text="Nothing in the scanned mail looks like phishing."
  >
    <Button onclick={() => showMessages({})}>Show all messages</Button>
  </EmptyState>
{:else}
  <EmptyState icon={SearchX} title="No messages match">
    {#if filter.search && filter.verdicts}
      <Button onclick={() => refine({ verdicts: undefined })}>Search all messages</Button>
    {/if}
    <Button onclick={() => showMessages({})}>Clear the filters</Button>
  </EmptyState>
{/if}
