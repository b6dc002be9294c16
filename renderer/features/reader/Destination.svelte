<!-- @component Where a link really leads, shown beside its words. It is text, and opens nothing. -->
<script lang="ts">
  import CornerDownRight from '@lucide/svelte/icons/corner-down-right';
  import type { Link } from '../../../electron/contracts/message.ts';
  import Marked from './Marked.svelte';
  import type { Marks } from './marks.ts';

  const { link, index, marks }: { link: Link; index: number; marks: Marks } = $props();
  const label = $derived(link.host || link.target.replace(/[?,].*/s, '').slice(0, 60));
</script>

<bdi dir="ltr" title={link.target.slice(0, 1000)}>
  <CornerDownRight size={11} />
  <span class="visually-hidden">leads to</span>
  <span><Marked text={label} marks={marks.over(label, 'link', index)} /></span>
</bdi>

<style>
  bdi {
    position: relative;
    display: inline-flex;
    align-items: center;
    gap: 3px;
    max-width: 100%;
    margin: 1px 3px;
    padding: 0 5px;
    border-radius: 4px;
    background: var(--neutral-soft);
    color: var(--neutral);
    font: 400 var(--text-small) / 19px var(--font);
    white-space: normal;
  }
</style>
