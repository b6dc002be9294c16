<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    tabs: string[];
    value: string;
    counts?: Record<string, number>;
    /** The chosen tab's content. */
    children: Snippet;
  }
  let { label, tabs, value = $bindable(), counts = {}, children }: Props = $props();
  const id = $props.id();

  function step({ key, currentTarget }: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const by = { ArrowRight: 1, ArrowLeft: -1 }[key];
    if (!by) return;
    const index = (tabs.indexOf(value) + by + tabs.length) % tabs.length;
    value = tabs[index]!;
    (currentTarget.parentElement!.children[index] as HTMLElement).focus();
  }
</script>

<div role="tablist" aria-label={label}>
  {#each tabs as tab (tab)}
    <button
      type="button"
      role="tab"
      aria-selected={tab === value}
      aria-controls={id}
      tabindex={tab === value ? 0 : -1}
      onclick={() => (value = tab)}
      onkeydown={step}
    >
      {tab}
      {#if counts[tab]}<span class="muted small">{counts[tab]}</span>{/if}
    </button>
  {/each}
</div>
<div {id} role="tabpanel" class="stack" aria-label={value}>{@render children()}</div>

<style>
  [role='tablist'] {
    display: flex;
    flex-wrap: wrap;
    column-gap: 20px;
    border-bottom: 1px solid var(--line);
  }
  button {
    margin-bottom: -1px;
    padding: 6px 0;
    color: var(--muted);
    font-weight: 500;
  }
  button:hover {
    color: var(--text);
  }
  [aria-selected='true'] {
    border-bottom: 2px solid var(--accent);
    padding-bottom: 4px;
    color: var(--text);
  }
  span {
    margin-left: 2px;
  }
  [role='tabpanel'] {
    gap: 16px;
    /* Stacked accents in mail could otherwise be drawn over the verdict. */
    overflow: clip;
    overflow-clip-margin: 6px;
  }
</style>
