<script lang="ts">
  import type { Filter } from '../../../electron/contracts/api/messages.ts';
  import { showMessages, warnings } from '../../state/navigation.svelte.ts';
  import Card from '../../ui/Card.svelte';
  import { counted, defuse, formatNumber } from '../../ui/format.ts';

  interface Props {
    title: string;
    bars: { label: string; count: number; filter: Filter }[];
  }
  const { title, bars }: Props = $props();
  const shown = $derived(bars.slice(0, 8));
  const most = $derived(Math.max(...shown.map(({ count }) => count)));
</script>

<Card {title}>
  <ul class="plain-list">
    {#each shown as { label, count, filter }}
      <li>
        <button
          aria-label="{defuse(label)}: {counted(count, 'warning')}"
          onclick={() => showMessages({ verdicts: warnings, ...filter })}
        >
          <span class="truncate" title={defuse(label)}>{defuse(label)}</span>
          <span class="bar" style:width="{(count / most) * 100}%"></span>
          <span class="count">{formatNumber(count)}</span>
        </button>
      </li>
    {:else}
      <li class="muted none">None found</li>
    {/each}
  </ul>
</Card>

<style>
  ul {
    margin: -4px -8px -6px;
  }
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr) 44px;
    align-items: center;
    gap: 10px;
    width: 100%;
    padding: 4px 8px;
    border-radius: var(--radius);
    cursor: pointer;
  }
  button:hover {
    background: var(--hover);
  }
  .bar {
    min-width: 3px;
    height: 8px;
    border-radius: 2px;
    background: var(--chart);
    forced-color-adjust: none;
  }
  .count {
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
  .none {
    padding: 4px 8px;
  }
</style>
