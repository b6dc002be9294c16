<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import type { ModelInfo } from '../../../electron/contracts/api/models.ts';
  import { call } from '../../api/client.svelte.ts';
  import { openDialog } from '../../state/dialogs.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Choice from '../../ui/Choice.svelte';
  import ConfirmDialog from '../../ui/ConfirmDialog.svelte';
  import { formatBytes } from '../../ui/format.ts';
  import Notice from '../../ui/Notice.svelte';
  import ProgressBar from '../../ui/ProgressBar.svelte';
  import { install, installFromFolder, installing, remove } from './installs.svelte.ts';

  interface Props {
    model: ModelInfo;
    chosen: boolean;
    onchoose: () => void;
  }
  const { model, chosen, onchoose }: Props = $props();
  const progress = $derived(installing.get(model.name));

  function confirmRemoval(): void {
    openDialog(ConfirmDialog, {
      title: `Remove ${model.title}?`,
      text: 'Its installed files are deleted. To use it again, you will need to install it again.',
      action: 'Remove',
      onconfirm: () => remove(model),
    });
  }
</script>

<li class="stack" aria-label={model.title}>
  <div class="row top">
    <div class="grow">
      <Choice
        type="radio"
        name="model"
        label={model.title}
        hint={model.summary}
        disabled={model.state !== 'ready'}
        bind:checked={() => chosen, onchoose}
      />
    </div>
    <span class="muted small size">{formatBytes(model.bytes)}</span>
  </div>
  {#if model.problem}<div class="more"><Notice tone="caution">{model.problem}</Notice></div>{/if}
  {#if progress}
    <div class="row more">
      <div class="grow">
        <ProgressBar
          label="Installing {model.title}"
          fraction={progress.bytes / progress.totalBytes}
        />
      </div>
      <span class="muted small size">{formatBytes(progress.bytes)}</span>
      <Button onclick={() => call('models.pause', { name: model.name })}>Pause</Button>
    </div>
  {:else if model.download || (model.removable && !chosen)}
    <div class="row wrap more">
      {#if model.download}
        <Button icon={Download} onclick={() => install(model)}>
          Download {formatBytes(model.download.bytes)} from {model.download.host}
        </Button>
        <Button variant="quiet" icon={FolderOpen} onclick={() => installFromFolder(model)}>
          Install from a folder…
        </Button>
      {/if}
      {#if model.removable && !chosen}<Button onclick={confirmRemoval}>Remove…</Button>{/if}
    </div>
  {/if}
</li>

<style>
  li {
    gap: 8px;
    padding: 12px 0;
    border-top: 1px solid var(--line);
  }
  li:last-child {
    padding-bottom: 0;
  }
  .top {
    align-items: baseline;
  }
  .more {
    margin-left: 24px;
  }
  .size {
    min-width: 56px;
    text-align: end;
    font-variant-numeric: tabular-nums;
  }
</style>
