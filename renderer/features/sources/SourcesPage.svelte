<script lang="ts">
  import FileText from '@lucide/svelte/icons/file-text';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { getLibrary } from '../../state/library.ts';
  import { chooseAndScan } from '../../state/scanning.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import Page from '../../ui/Page.svelte';
  import SourceCard from './SourceCard.svelte';

  const { sources } = getLibrary();
</script>

<Page
  title="Sources"
  description="Every message found is accounted for. Your files are only ever read."
>
  {#snippet actions()}
    <Button icon={FileText} onclick={() => chooseAndScan('files')}>Open files…</Button>
    <Button icon={FolderOpen} onclick={() => chooseAndScan('folder')}>Open a folder…</Button>
  {/snippet}
  {#each sources.value ?? [] as source (source.id)}
    <SourceCard {source} />
  {:else}
    <EmptyState
      icon={FolderOpen}
      title="No mail yet"
      text="Open a mail file or a folder of them, or drop one on this window."
    />
  {/each}
</Page>
