<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import type { SelectionProps } from '../../registry/message-extras.ts';
  import { openDialog } from '../../state/dialogs.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import ExportDialog from './ExportDialog.svelte';

  const { filter, count, wholeList = false }: SelectionProps = $props();
  const part = $derived({ label: wholeList ? 'This list' : 'Selected', filter });
</script>

<Button
  variant="quiet"
  icon={Download}
  label={wholeList ? 'Export…' : 'Export the selection…'}
  disabled={count === 0}
  onclick={() => openDialog(ExportDialog, { part })}
/>
