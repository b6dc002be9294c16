<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { Icon } from './look.ts';

  const { icon: Glyph, children, ...rest }: HTMLButtonAttributes & { icon: Icon } = $props();
</script>

<button type="button" role="menuitem" class="row" {...rest}>
  <Glyph size={15} color="var(--muted)" />
  <span class="truncate">{@render children?.()}</span>
</button>

<style>
  button {
    width: 100%;
    padding: 6px 10px;
    border-radius: var(--radius);
    outline-offset: -2px;
  }
  button:hover:enabled {
    background: var(--hover);
  }
  button:disabled {
    opacity: 0.5;
  }
</style>
