<script lang="ts">
  import FolderLock from '@lucide/svelte/icons/folder-lock';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { call } from '../../api/client.svelte.ts';
  import type { SelectionProps } from '../../registry/message-extras.ts';
  import { openDialog } from '../../state/dialogs.svelte.ts';
  import { attempt } from '../../state/toasts.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import { accountsQuery } from './accounts-query.svelte.ts';
  import { restore } from './quarantine.ts';
  import QuarantineDialog from './QuarantineDialog.svelte';

  const { filter }: SelectionProps = $props();
  const offered = accountsQuery(() => call('quarantine.plan', { filter }));

  // Each asks afresh, as the last answer may be for the message that was open before.
  async function quarantine(): Promise<void> {
    const { movable } = await call('quarantine.plan', { filter });
    if (movable.length > 0) openDialog(QuarantineDialog, { plan: movable });
  }

  async function release(): Promise<void> {
    await restore((await call('quarantine.plan', { filter })).quarantined);
  }
</script>

{#if offered.value?.movable.length}
  <Button icon={FolderLock} onclick={() => attempt(quarantine)}>Quarantine…</Button>
{/if}
{#if offered.value?.quarantined.length}
  <Button icon={Undo} onclick={() => attempt(release)}>Undo quarantine</Button>
{/if}
