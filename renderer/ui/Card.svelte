<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    description?: string;
    actions?: Snippet;
    children?: Snippet;
  }
  const { title, description, actions, children }: Props = $props();
</script>

<section class="stack" aria-label={title}>
  <header class="row">
    <div class="grow">
      <h2>{title}</h2>
      {#if description}<p class="muted">{description}</p>{/if}
    </div>
    {@render actions?.()}
  </header>
  {@render children?.()}
</section>

<style>
  section {
    min-width: 0;
    padding: 16px 18px 18px;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--surface);
  }
  header {
    overflow-wrap: anywhere;
  }
  h2 {
    font-size: var(--text-reading);
  }
</style>
