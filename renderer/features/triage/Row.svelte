<script lang="ts">
  import Layers from '@lucide/svelte/icons/layers';
  import UserCheck from '@lucide/svelte/icons/user-check';
  import type { MessageRow } from '../../../electron/contracts/api/messages.ts';
  import Badge from '../../ui/Badge.svelte';
  import { defuse, formatDay, formatNumber } from '../../ui/format.ts';
  import { verdictLooks } from '../../ui/look.ts';

  const { row }: { row: MessageRow } = $props();
  const { tone, label, icon: Glyph } = $derived(verdictLooks[row.verdict]);
</script>

<span class="glyph" data-tone={tone}><Glyph size={16} /></span>
<div class="grow">
  <p class="row">
    <span class="grow truncate">
      <strong dir="auto">{defuse(row.from.name || row.from.address) || 'Unknown sender'}</strong>
      {#if row.from.name && row.from.name !== row.from.address}<bdi class="muted small">
          {defuse(row.from.address)}
        </bdi>{/if}
    </span>
    {#if row.date !== null}<span class="muted small">{formatDay(row.date)}</span>{/if}
  </p>
  <p class="row">
    <span class="grow truncate">
      <bdi>{defuse(row.subject || (row.preview ?? '')) || '(no subject)'}</bdi>
    </span>
    {#if row.campaignSize > 1}
      <Badge icon={Layers}>
        {formatNumber(row.campaignSize)}<span class="visually-hidden"> similar messages</span>
      </Badge>
    {/if}
  </p>
  <p class="row small why">
    <span class="verdict" data-tone={tone}>{label}</span>
    {#if row.coverage === 'partial' && row.verdict !== 'unreadable'}
      <span class="verdict" data-tone="caution">Partly inspected</span>
    {/if}
    {#if row.decision}<UserCheck size={12} />{/if}
    <span class="truncate">{row.decision ? 'Your decision' : defuse(row.topReason)}</span>
  </p>
</div>

<style>
  .glyph {
    padding-top: 2px;
    color: var(--tone);
  }
  p {
    white-space: nowrap;
  }
  bdi.small {
    margin-left: 3px;
  }
  .why {
    gap: 6px;
    margin-top: 1px;
    color: var(--muted);
  }
  .verdict {
    color: var(--tone);
    font-weight: 550;
  }
</style>
