<script lang="ts">
  import type { OpenedMessage } from '../../../electron/contracts/api/messages.ts';
  import { call } from '../../api/client.svelte.ts';
  import { query } from '../../api/query.svelte.ts';
  import { defuse } from '../../ui/format.ts';
  import Notice from '../../ui/Notice.svelte';
  import Locations from './Locations.svelte';
  import LongText from './LongText.svelte';

  const { message }: { message: OpenedMessage } = $props();
  const sha256 = $derived(message.row.sha256);
  const source = query(() => call('messages.source', { sha256 }), { live: false });
</script>

<Locations {message} />
{#if source.error && source.error !== message.problem}
  <Notice tone="caution">{source.error}</Notice>
{:else if source.value}
  {const text = $derived(source.value)}
  <div class="mono">
    <LongText length={text.length}>
      {#snippet children(end)}{defuse(text.slice(0, end))}{/snippet}
    </LongText>
  </div>
{/if}

<style>
  div {
    padding: 12px;
    border-radius: var(--radius);
    background: var(--canvas);
  }
</style>
