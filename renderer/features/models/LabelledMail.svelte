<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import type { ModelInfo } from '../../../electron/contracts/api/models.ts';
  import { call } from '../../api/client.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Card from '../../ui/Card.svelte';
  import { counted, defuse } from '../../ui/format.ts';
  import Notice from '../../ui/Notice.svelte';
  import { comparison } from './comparison.svelte.ts';
  import Evaluations from './Evaluations.svelte';

  const { models }: { models: ModelInfo[] } = $props();
  const { path, results, waiting, problem } = $derived(comparison);

  async function choose(): Promise<void> {
    const title = 'Choose a folder of labelled mail';
    const [chosen] = await call('shell.chooseToOpen', { title, choose: 'folder' });
    if (chosen) await comparison.run(chosen, models);
  }
</script>

<Card
  title="On labelled mail"
  description="A folder whose sub-folders are named legitimate, phishing and, if you have it, spam."
>
  {#snippet actions()}
    <Button icon={FolderOpen} disabled={waiting.length > 0 || models.length === 0} onclick={choose}>
      Choose a folder…
    </Button>
  {/snippet}
  {#if problem}<Notice tone="caution">{defuse(problem)}</Notice>{/if}
  {#if waiting[0]}
    <div class="row">
      <p class="grow" role="status">
        Running {waiting[0].title}, {results.length + 1} of {results.length + waiting.length}…
      </p>
      {#if waiting.length > 1}
        <Button onclick={() => comparison.skipTheRest()}>Stop after this one</Button>
      {/if}
    </div>
  {/if}
  {#if results[0]}
    <p class="muted truncate">{counted(results[0].messages, 'message')} in {defuse(path)}</p>
    <Evaluations {results} />
  {/if}
</Card>
