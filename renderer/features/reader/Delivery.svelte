<script lang="ts">
  import type { MessageView } from '../../../electron/contracts/api/messages.ts';
  import { defuse } from '../../ui/format.ts';
  import Marked from './Marked.svelte';
  import type { Marks } from './marks.ts';

  const { view, marks }: { view: MessageView; marks: Marks } = $props();
  const { authentication, hops } = $derived(view);
  const checks = $derived([
    ['Sending server (SPF)', authentication?.spf ? [authentication.spf] : []],
    ['Signature (DKIM)', authentication?.dkim ?? []],
    ['From address (DMARC)', authentication?.dmarc ? [authentication.dmarc] : []],
  ] as const);

  function delayBefore(index: number): string {
    const [from, to] = [hops[index - 1]?.time ?? null, hops[index]!.time];
    if (from === null || to === null) return '';
    const seconds = Math.round((to - from) / 1000);
    if (seconds < 0) return 'Clocks disagree';
    if (seconds < 120) return `${seconds} s`;
    return seconds < 7200 ? `${Math.round(seconds / 60)} min` : `${Math.round(seconds / 3600)} h`;
  }

  function inUtc(time: number | null): string {
    return time === null ? '' : new Date(time).toISOString().replace('T', ' ').slice(0, -5);
  }
</script>

<section class="stack" data-place="header">
  <h3>Checks by the receiving server</h3>
  {#if authentication}
    <dl class="facts">
      {#each checks as [name, results] (name)}
        <dt>{name}</dt>
        <dd>
          {#each results as { result, domain }}
            <p><strong>{defuse(result)}</strong>{domain && ` for ${defuse(domain)}`}</p>
          {:else}
            Not checked
          {/each}
        </dd>
      {/each}
    </dl>
    <p class="muted small">A pass proves which domain sent the message, not that it is honest.</p>
    <p class="mono muted">
      <Marked text={authentication.header} marks={marks.inHeader(authentication.header)} />
    </p>
  {:else}
    <p class="muted">The server that delivered this message left no results that can be trusted.</p>
  {/if}
</section>

{#if hops.length > 0}
  <section class="stack">
    <h3>Route, from the sender to you</h3>
    <table class="table small">
      <thead>
        <tr><th>From</th><th>To</th><th>Time (UTC)</th><th class="number">Delay</th></tr>
      </thead>
      <tbody>
        {#each hops as hop, index (index)}
          <tr>
            <td class="host">{defuse(hop.from)} <span class="muted">{hop.ip}</span></td>
            <td class="host">{defuse(hop.by)}</td>
            <td class="time">{inUtc(hop.time)}</td>
            <td class="number">{delayBefore(index)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    <p class="muted small">
      Steps before your own mail server are the sender’s word, and can be forged.
    </p>
  </section>
{/if}

<style>
  section {
    gap: 6px;
  }
  .host {
    min-width: 170px;
    overflow-wrap: anywhere;
  }
  .time {
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
</style>
