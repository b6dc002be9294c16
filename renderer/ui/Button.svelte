<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { Icon } from './look.ts';

  interface Props extends HTMLButtonAttributes {
    variant?: 'default' | 'primary' | 'quiet' | 'danger';
    icon?: Icon;
    /** Names a button that shows only its icon. */
    label?: string;
  }
  const { variant = 'default', icon: Glyph, label, children, ...rest }: Props = $props();
</script>

<button
  type="button"
  class={[variant, !children && 'square']}
  aria-label={label}
  title={label}
  {...rest}
>
  {#if Glyph}<Glyph size={15} />{/if}
  {@render children?.()}
</button>

<style>
  button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 6px;
    height: var(--control-height);
    padding: 0 11px;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--text);
    font-weight: 500;
    white-space: nowrap;
  }
  button:hover:enabled {
    background-image: linear-gradient(var(--hover), var(--hover));
  }
  button:disabled {
    opacity: 0.5;
  }
  .square {
    width: var(--control-height);
    padding: 0;
  }
  .primary {
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
  }
  .quiet {
    border-color: transparent;
    background: none;
  }
  .quiet.square {
    color: var(--muted);
  }
  .danger {
    color: var(--danger);
  }
  button[aria-pressed='true'] {
    background: var(--accent-soft);
    color: var(--accent);
  }
</style>
