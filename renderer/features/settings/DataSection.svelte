<script lang="ts">
  import { call } from '../../api/client.svelte.ts';
  import { query } from '../../api/query.svelte.ts';
  import { openDialog } from '../../state/dialogs.svelte.ts';
  import { toast } from '../../state/toasts.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Card from '../../ui/Card.svelte';
  import ConfirmDialog from '../../ui/ConfirmDialog.svelte';
  import { formatBytes } from '../../ui/format.ts';

  const data = query(() => call('data.describe', {}));

  function confirmDeletion(): void {
    openDialog(ConfirmDialog, {
      title: 'Delete all stored data?',
      text: `Every verdict, decision, account and setting in ${data.value?.path} is deleted for good. Your mail itself is left as it is.`,
      action: 'Delete everything',
      destructive: true,
      async onconfirm() {
        await call('data.delete', {});
        toast('All stored data was deleted.');
      },
    });
  }
</script>

<Card
  title="Your data"
  description="Senders, subjects, the opening of each message, verdicts, your decisions and whole copies of flagged account mail are kept in one file, which only your user account can read."
>
  {#if data.value}
    <dl class="facts">
      <dt>File</dt>
      <dd>{data.value.path}</dd>
      <dt>Size</dt>
      <dd>{formatBytes(data.value.bytes)}</dd>
    </dl>
    <div class="row">
      <Button onclick={() => call('shell.revealData', {})}>Show in folder</Button>
      <Button variant="danger" onclick={confirmDeletion}>Delete all data…</Button>
    </div>
  {/if}
</Card>
