<script lang="ts">
  import type { Header } from '../../../electron/contracts/message.ts';
  import { defuse } from '../../ui/format.ts';
  import Marked from './Marked.svelte';
  import type { Marks } from './marks.ts';

  const { headers, marks }: { headers: Header[]; marks: Marks } = $props();
  const shown = 1000;
</script>

<dl class="facts mono" dir="ltr">
  {#each headers.slice(0, shown) as { name, value }}
    <dt>{defuse(name)}</dt>
    <dd><Marked text={value} marks={marks.inHeader(value)} /></dd>
  {/each}
</dl>
{#if headers.length > shown}<p class="muted">The other headers are under Source.</p>{/if}
