<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Icon } from './look.ts';

  interface Props {
    icon: Icon;
    title: string;
    text?: string;
    /** Buttons that lead on. */
    children?: Snippet;
  }
  const { icon: Glyph, title, text, children }: Props = $props();
</script>

<div class="empty">
  <span><Glyph size={22} strokeWidth={1.75} /></span>
  <h2>{title}</h2>
  {#if text}<p class="muted">{text}</p>{/if}
  {#if children}<div class="row wrap">{@render children()}</div>{/if}
</div>

<style>
  .empty {
    display: grid;
    flex: 1;
    place-content: center;
    justify-items: center;
    gap: 4px;
    padding: 48px 28px;
    text-align: center;
  }
  span {
    display: grid;
    place-content: center;
    width: 48px;
    height: 48px;
    margin-bottom: 8px;
    border-radius: 50%;
    background: var(--neutral-soft);
    color: var(--neutral);
  }
  h2 {
    font-size: var(--text-reading);
  }
  p {
    max-width: 380px;
    overflow-wrap: anywhere;
  }
  .row {
    justify-content: center;
    margin-top: 12px;
  }
</style>
