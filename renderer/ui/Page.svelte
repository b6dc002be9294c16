<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    description?: string;
    /** For charts and wide tables; forms read better without. */
    wide?: boolean;
    actions?: Snippet;
    children: Snippet;
  }
  const { title, description, wide = false, actions, children }: Props = $props();
</script>

<div class="page">
  <div class={['column stack', { wide }]}>
    <header class="row">
      <div class="grow">
        <h1>{title}</h1>
        {#if description}<p class="muted">{description}</p>{/if}
      </div>
      {@render actions?.()}
    </header>
    {@render children()}
  </div>
</div>

<style>
  .page {
    position: relative;
    height: 100%;
    overflow-y: auto;
    scrollbar-gutter: stable;
  }
  .column {
    gap: 16px;
    max-width: 920px;
    margin-inline: auto;
    padding: 26px 28px 56px;
  }
  .wide {
    max-width: 1500px;
  }
  header {
    margin-bottom: 4px;
  }
  p {
    margin-top: 2px;
  }
</style>
