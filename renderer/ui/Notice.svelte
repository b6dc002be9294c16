<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Info from '@lucide/svelte/icons/info';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Snippet } from 'svelte';
  import type { Tone } from './look.ts';

  const { tone = 'neutral', children }: { tone?: Tone; children: Snippet } = $props();
  const warns = $derived(tone === 'caution' || tone === 'danger');
  const Glyph = $derived(warns ? TriangleAlert : tone === 'good' ? CircleCheck : Info);
</script>

<div class="notice" data-tone={tone} role={warns ? 'alert' : 'note'}>
  <span><Glyph size={15} /></span>
  <div class="grow">{@render children()}</div>
</div>

<style>
  .notice {
    display: flex;
    gap: 8px;
    padding: 8px 12px;
    border-radius: var(--radius);
    background: var(--tone-soft);
    overflow-wrap: anywhere;
  }
  span {
    display: flex;
    padding-top: 2px;
    color: var(--tone);
  }
</style>
