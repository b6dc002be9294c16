<script lang="ts">
  import type { Overview } from '../../../electron/contracts/api/messages.ts';
  import { showMessages, warnings } from '../../state/navigation.svelte.ts';
  import Card from '../../ui/Card.svelte';
  import { counted, formatNumber } from '../../ui/format.ts';

  const { periods }: { periods: Overview['overTime'] } = $props();
  const day = 86_400_000;
  const labelsShown = 7;
  const units: { longest: number; name: string; format: Intl.DateTimeFormatOptions }[] = [
    { longest: 2 * day, name: 'day', format: { day: 'numeric', month: 'short' } },
    { longest: 8 * day, name: 'week', format: { day: 'numeric', month: 'short' } },
    { longest: 32 * day, name: 'month', format: { month: 'short', year: 'numeric' } },
    { longest: 93 * day, name: 'quarter', format: { month: 'short', year: 'numeric' } },
    { longest: Infinity, name: 'year', format: { year: 'numeric' } },
  ];
  const ranges = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

  const unit = $derived(
    units.find(({ longest }) => periods[0]!.until - periods[0]!.since < longest)!,
  );
  const most = $derived(Math.max(...periods.map(({ count }) => count)));
  const labelEvery = $derived(Math.ceil(periods.length / labelsShown));
</script>

<Card title="Warnings over time" description="By {unit.name}, as each message is dated">
  <ol class="plain-list">
    {#each periods as { since, until, count }, index (since)}
      {const label = $derived(
        `${ranges.formatRange(since, until - 1)}: ${counted(count, 'warning')}`,
      )}
      <li>
        {#if count > 0}
          <button
            aria-label={label}
            title={label}
            onclick={() => showMessages({ verdicts: warnings, since, until })}
          >
            <span class="muted small">{formatNumber(count)}</span>
            <span class="bar" style:height="{(count / most) * 110}px"></span>
          </button>
        {/if}
        {#if index % labelEvery === 0}
          <span class="tick muted small" aria-hidden="true">
            {new Date(since).toLocaleDateString(undefined, unit.format)}
          </span>
        {/if}
      </li>
    {/each}
  </ol>
</Card>

<style>
  ol {
    display: flex;
    justify-content: center;
    gap: 4px;
    height: 134px;
    margin-bottom: 20px;
    padding: 0 14px;
    border-bottom: 1px solid var(--line-strong);
  }
  li {
    position: relative;
    flex: 1;
    min-width: 0;
    max-width: 90px;
  }
  button {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: end;
    width: 100%;
    height: 100%;
    border-radius: 4px 4px 0 0;
    cursor: pointer;
  }
  button:hover {
    background: var(--hover);
  }
  .bar {
    width: 100%;
    max-width: 44px;
    min-height: 2px;
    border-radius: 3px 3px 0 0;
    background: var(--chart);
    forced-color-adjust: none;
  }
  .tick {
    position: absolute;
    top: calc(100% + 6px);
    left: 50%;
    translate: -50%;
    white-space: nowrap;
  }
</style>
