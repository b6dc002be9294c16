<script lang="ts">
  import { call } from '../api/client.svelte.ts';
  import { scanning } from '../state/scanning.svelte.ts';
  import { attempt } from '../state/toasts.svelte.ts';
  import Button from '../ui/Button.svelte';
  import { counted, defuse, formatNumber, formatPercent } from '../ui/format.ts';
  import ProgressBar from '../ui/ProgressBar.svelte';

  const { progress } = $derived(scanning);
  const fraction = $derived(progress?.fraction ?? 0);
</script>

<section aria-label="Scan">
  <p class="row">
    <strong class="grow">Scanning</strong>
    <span class="muted small">{formatPercent(fraction)}</span>
  </p>
  <ProgressBar label="Scan progress" {fraction} />
  <div class="muted small">
    {#if progress}
      <p class="truncate" title={progress.path}>{defuse(progress.path.replace(/.*[\\/]/, ''))}</p>
      <p>{counted(progress.found, 'message')}</p>
      <p>{counted(progress.warnings, 'warning')}</p>
      <p>{formatNumber(progress.perSecond)} a second</p>
    {:else}
      Starting…
    {/if}
  </div>
  <Button onclick={() => attempt(() => call('scan.cancel', {}))}>Cancel scan</Button>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    padding: 12px;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--surface);
    font-variant-numeric: tabular-nums;
  }
</style>
