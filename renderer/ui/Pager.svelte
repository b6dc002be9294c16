<!-- @component Steps through a log that is listed newest first. -->
<script lang="ts">
  import Button from './Button.svelte';
  import { formatNumber } from './format.ts';

  interface Props {
    offset: number;
    limit: number;
    total: number;
  }
  let { offset = $bindable(), limit, total }: Props = $props();
  const [first, last] = $derived([offset + 1, Math.min(offset + limit, total)].map(formatNumber));
</script>

{#if total > limit}
  <div class="row">
    <p class="grow muted small">{first} to {last} of {formatNumber(total)}</p>
    <Button disabled={offset === 0} onclick={() => (offset -= limit)}>Newer</Button>
    <Button disabled={offset + limit >= total} onclick={() => (offset += limit)}>Older</Button>
  </div>
{/if}
