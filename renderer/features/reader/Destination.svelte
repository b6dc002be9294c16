<!-- @component Where a link really leads, shown beside its words. It is text, and opens nothing. -->
<script lang="ts">
  import type { Link } from '../../../electron/contracts/message.ts';
  import Marked from './Marked.svelte';
  import type { Marks } from './marks.ts';

  const { link, index, marks }: { link: Link; index: number; marks: Marks } = $props();
  const label = $derived(link.host || link.target.replace(/[?,].*/s, '').slice(0, 60));
</script>

<span class="destination" title={link.target.slice(0, 1000)}>
  <span class="visually-hidden">leads to</span>
  <span><Marked text={label} marks={marks.over(label, 'link', index)} /></span>
</span>

<style>
  .destination {
    direction: ltr;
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
    font-feature-settings: inherit;
    white-space: normal;
  }
  .destination::before {
    content: '↳' / '';
    line-height: 1;
  }
</style>
