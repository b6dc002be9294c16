<script lang="ts">
  import { showMessages } from '../../state/navigation.svelte.ts';
  import { defuse } from '../../ui/format.ts';

  interface Props {
    /** Null if the message can no longer be opened. */
    sha256: string | null;
    subject: string;
    detail: string;
  }

  const { sha256, subject, detail }: Props = $props();
  const title = $derived(defuse(subject) || 'No subject');
</script>

{#if sha256}
  <button type="button" class="truncate" onclick={() => showMessages({ sha256s: [sha256] })}>
    {title}
  </button>
{:else}
  <p class="truncate">{title}</p>
{/if}
<p class="muted small truncate">{defuse(detail)}</p>

<style>
  button {
    display: block;
    max-width: 100%;
    padding: 0;
    border: 0;
    background: none;
    color: var(--accent);
    font-weight: 550;
    cursor: pointer;
  }
  button:hover {
    text-decoration: underline;
  }
</style>
