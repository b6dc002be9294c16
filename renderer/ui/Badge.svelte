<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Icon, Tone } from './look.ts';

  interface Props {
    tone?: Tone;
    icon?: Icon;
    children: Snippet;
  }
  const { tone = 'neutral', icon: Glyph, children }: Props = $props();
</script>

<span data-tone={tone}>
  {#if Glyph}<Glyph size={12} strokeWidth={2.25} />{/if}
  {@render children()}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 4px;
    padding: 0 6px;
    border-radius: 5px;
    background: var(--tone-soft);
    color: var(--tone);
    font: 550 var(--text-small) / 19px var(--font);
    white-space: nowrap;
  }
</style>
