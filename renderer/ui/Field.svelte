<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    hint?: string;
    /** The control, which spreads the attributes that tie it to the label and the hint. */
    children: Snippet<[{ id: string; 'aria-describedby': string | undefined }]>;
  }
  const { label, hint, children }: Props = $props();
  const id = $props.id();
</script>

<div>
  <label for={id}>{label}</label>
  {@render children({ id, 'aria-describedby': hint && `${id}-hint` })}
  {#if hint}<p id="{id}-hint" class="muted small">{hint}</p>{/if}
</div>

<style>
  div {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    align-content: start;
    gap: 4px;
    min-width: 0;
  }
  label {
    font-weight: 500;
  }
</style>
