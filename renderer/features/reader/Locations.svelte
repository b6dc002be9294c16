<script lang="ts">
  import type { OpenedMessage } from '../../../electron/contracts/api/messages.ts';
  import Badge from '../../ui/Badge.svelte';
  import { counted, defuse } from '../../ui/format.ts';

  const { message }: { message: OpenedMessage } = $props();
  const shown = 50;
</script>

<dl class="facts small">
  <dt>SHA-256</dt>
  <dd class="mono">{message.row.sha256}</dd>
  <dt>Found in</dt>
  <dd>
    {#each message.locations.slice(0, shown) as { path, index, folder, labels, flags }}
      <p class="row wrap">
        {defuse(path)}
        <span class="muted">index {index}</span>
        {#each new Set([folder, ...labels, ...flags].filter(Boolean)) as tag (tag)}
          <Badge>{defuse(tag)}</Badge>
        {/each}
      </p>
    {/each}
    {#if message.locations.length > shown}
      and {counted(message.locations.length - shown, 'more place')}
    {/if}
  </dd>
</dl>
