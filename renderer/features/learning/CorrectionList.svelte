<script lang="ts">
  import type { Learning } from '../../../electron/contracts/api/learning.ts';
  import { call } from '../../api/client.svelte.ts';
  import { openDialog } from '../../state/dialogs.svelte.ts';
  import { attempt } from '../../state/toasts.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Card from '../../ui/Card.svelte';
  import ConfirmDialog from '../../ui/ConfirmDialog.svelte';
  import { counted, formatDay } from '../../ui/format.ts';
  import VerdictBadge from '../../ui/VerdictBadge.svelte';
  import MessageLine from './MessageLine.svelte';

  const { learning, onmore }: { learning: Learning; onmore: () => void } = $props();

  function withdrawAll(): void {
    openDialog(ConfirmDialog, {
      title: `Withdraw ${counted(learning.corrections, 'correction')}?`,
      text: 'Every message goes back to Lurelight’s own verdict, and what was learned is forgotten. This cannot be undone.',
      action: 'Withdraw all',
      destructive: true,
      onconfirm: () => call('learning.reset', { corrections: true }),
    });
  }
</script>

<Card title="Your corrections" description="They outlast rescans and model updates.">
  {#snippet actions()}
    {#if learning.enabled}<Button variant="danger" onclick={withdrawAll}>Withdraw all…</Button>{/if}
  {/snippet}
  <table class="table">
    <thead>
      <tr>
        <th>Message</th>
        <th class="narrow">First verdict</th>
        <th class="narrow">Yours</th>
        <th class="narrow"><span class="visually-hidden">Withdraw</span></th>
      </tr>
    </thead>
    <tbody>
      {#each learning.latest as { sha256, stored, subject, sender, decidedAt, originalVerdict, label } (sha256)}
        {const detail = $derived([
          `Marked ${formatDay(decidedAt)}`,
          !stored && 'no longer stored',
          sender,
        ])}
        <tr>
          <td>
            <MessageLine
              sha256={stored ? sha256 : null}
              {subject}
              detail={detail.filter(Boolean).join(' · ')}
            />
          </td>
          <td><VerdictBadge verdict={originalVerdict} /></td>
          <td><VerdictBadge verdict={label} /></td>
          <td class="number">
            <Button onclick={() => attempt(() => call('learning.withdraw', { sha256 }))}>
              Withdraw
            </Button>
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if learning.latest.length < learning.corrections}
    <div><Button onclick={onmore}>Show older</Button></div>
  {/if}
</Card>

<style>
  table {
    table-layout: fixed;
  }
  .table td {
    vertical-align: middle;
  }
  .narrow {
    width: 116px;
  }
</style>
