<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { defuse } from './format.ts';

  interface Props {
    label: string;
    entries: string[];
    onremove: (index: number) => void;
  }
  const { label, entries, onremove }: Props = $props();
</script>

{#if entries.length > 0}
  <ul class="plain-list row wrap" aria-label={label}>
    {#each entries as entry, index}
      <li class="row small">
        <span class="truncate">{defuse(entry)}</span>
        <button type="button" aria-label="Remove {entry}" onclick={() => onremove(index)}>
          <X size={12} />
        </button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    gap: 6px;
  }
  li {
    gap: 0;
    max-width: 100%;
    padding-left: 10px;
    border-radius: 12px;
    background: var(--accent-soft);
    color: var(--accent);
    font-weight: 500;
  }
  button {
    display: grid;
    flex: none;
    place-content: center;
    width: 24px;
    height: 24px;
    border-radius: 50%;
  }
  button:hover {
    background: var(--hover);
  }
</style>
