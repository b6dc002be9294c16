<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import type { SelectionProps } from '../../registry/message-extras.ts';
  import { openDialog } from '../../state/dialogs.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import ExportDialog from './ExportDialog.svelte';

  const { filter, count }: SelectionProps = $props();
</script>

<Button
  variant="quiet"
  icon={Download}
  label="Export…"
  disabled={count === 0}
  onclick={() => openDialog(ExportDialog, { part: { label: 'This list', filter } })}
/>
