<!-- @component Once real mail is in, the made-up mail would pass for it in every total and report. -->
<script lang="ts">
  import { call } from '../../api/client.svelte.ts';
  import { getLibrary } from '../../state/library.ts';
  import { openCase } from '../../state/open-case.svelte.ts';
  import { attempt, toast } from '../../state/toasts.svelte.ts';
  import Button from '../../ui/Button.svelte';

  const samplePath = /[\\/]resources[\\/]sample[\\/]sample\.mbox$/;
  const { sources } = getLibrary();
  const all = $derived(sources.value ?? []);
  const samples = $derived(all.filter(({ path }) => samplePath.test(path)));

  async function remove(): Promise<void> {
    for (const { id } of samples) await call('sources.remove', { id });
    toast('Removed the sample mailbox.');
  }
</script>

{#if samples.length > 0 && samples.length < all.length && !openCase.details}
  <div class="stack small" data-tone="caution">
    <p>The sample’s made-up mail is counted with yours.</p>
    <Button onclick={() => attempt(remove)}>Clear the sample</Button>
  </div>
{/if}

<style>
  div {
    gap: 8px;
    padding: 9px 10px 10px;
    border-radius: var(--radius);
    background: var(--tone-soft);
  }
</style>
