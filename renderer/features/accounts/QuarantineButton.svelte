<script lang="ts">
  import FolderLock from '@lucide/svelte/icons/folder-lock';
  import { call } from '../../api/client.svelte.ts';
  import type { SelectionProps } from '../../registry/message-extras.ts';
  import { openDialog } from '../../state/dialogs.svelte.ts';
  import { attempt } from '../../state/toasts.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import { accountsQuery } from './accounts-query.svelte.ts';
  import QuarantineDialog from './QuarantineDialog.svelte';

  const { filter }: SelectionProps = $props();
  const offered = accountsQuery(() => call('quarantine.plan', { filter }));

  async function ask(): Promise<void> {
    const plan = await attempt(() => call('quarantine.plan', { filter }));
    if (plan?.length) openDialog(QuarantineDialog, { plan });
  }
</script>

{#if offered.value?.length}
  <Button icon={FolderLock} onclick={ask}>Quarantine…</Button>
{/if}
