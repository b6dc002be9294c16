<!-- @component Draws a long text a part at a time, so that no message can freeze the window. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from '../../ui/Button.svelte';
  import { counted } from '../../ui/format.ts';

  const { length, children }: { length: number; children: Snippet<[end: number]> } = $props();
  let end = $state(100_000);
</script>

<div>{@render children(Math.min(end, length))}</div>
{#if end < length}
  <p>
    <Button onclick={() => (end *= 4)}>
      Show more ({counted(length - end, 'character')} left)
    </Button>
  </p>
{/if}

<style>
  div {
    unicode-bidi: plaintext;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  p {
    margin-top: 12px;
  }
</style>
