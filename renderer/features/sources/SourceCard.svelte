<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import Server from '@lucide/svelte/icons/server';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { Source } from '../../../electron/contracts/api/scans.ts';
  import { call } from '../../api/client.svelte.ts';
  import { openDialog } from '../../state/dialogs.svelte.ts';
  import { go, showMessages } from '../../state/navigation.svelte.ts';
  import { runScan, scanning } from '../../state/scanning.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Card from '../../ui/Card.svelte';
  import ConfirmDialog from '../../ui/ConfirmDialog.svelte';
  import { counted, defuse, formatMoment, formatNumber } from '../../ui/format.ts';
  import MenuItem from '../../ui/MenuItem.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Popover from '../../ui/Popover.svelte';
  import TrustedServerDialog from './TrustedServerDialog.svelte';

  const { source }: { source: Source } = $props();
  const problemsShown = 20;

  const name = $derived(defuse(source.name));
  const counts = $derived({
    Found: source.found,
    Scanned: source.scanned,
    'Partly scanned': source.partlyScanned,
    Unreadable: source.unreadable,
    Warnings: source.warnings,
  });

  function rescan(): void {
    const { id } = source;
    void runScan(() => call('sources.rescan', { id }));
  }

  function confirmRemoval(): void {
    const { id } = source;
    openDialog(ConfirmDialog, {
      title: `Remove ${name}?`,
      text: 'Lurelight forgets this source and what it found there. The mail itself is left as it is.',
      action: 'Remove',
      destructive: true,
      onconfirm: () => call('sources.remove', { id }),
    });
  }
</script>

<Card title={name} description={defuse(source.path)}>
  {#snippet actions()}
    {#if !source.complete && source.kind === 'files' && !scanning.active}
      <Button variant="primary" onclick={rescan}>Resume scan</Button>{/if}
    <Button onclick={() => showMessages({ source: source.id })}>Show messages</Button>
    <Popover menu variant="quiet" icon={Ellipsis} label="More about {name}">
      {#if source.kind === 'files'}
        <MenuItem icon={RefreshCw} onclick={rescan}>Scan again</MenuItem>
      {:else}<MenuItem icon={RefreshCw} onclick={() => go('accounts')}>
          Sync, under Accounts
        </MenuItem>
      {/if}
      <MenuItem icon={Server} onclick={() => openDialog(TrustedServerDialog, { source })}>
        Receiving server…
      </MenuItem>
      <MenuItem icon={Trash} onclick={confirmRemoval}>Remove…</MenuItem>
    </Popover>
  {/snippet}

  <dl>
    {#each Object.entries(counts) as [label, count] (label)}
      <div>
        <dt class="muted small">{label}</dt>
        <dd>{formatNumber(count)}</dd>
      </div>
    {/each}
  </dl>

  {#if source.problems.length > 0}
    <Notice tone="caution">
      {#each source.problems.slice(0, problemsShown) as problem}<p>{defuse(problem)}</p>{/each}
      {#if source.problems.length > problemsShown}
        <details>
          <summary>{counted(source.problems.length - problemsShown, 'more problem')}</summary>
          {#each source.problems.slice(problemsShown) as problem}<p>{defuse(problem)}</p>{/each}
        </details>
      {/if}
    </Notice>
  {:else if !source.complete && !scanning.active}
    <Notice tone="caution">The scan did not finish, so there may be more messages.</Notice>
  {/if}

  {#if source.shortfalls.length > 0}
    <details open={source.shortfalls.length <= 5}>
      <summary>Why some messages were not scanned in full</summary>
      <table class="table" aria-label="Shortfalls">
        <tbody>
          {#each source.shortfalls as { reason, count }}
            <tr><td>{defuse(reason)}</td><td class="number">{formatNumber(count)}</td></tr>
          {/each}
        </tbody>
      </table>
      <Button onclick={() => showMessages({ source: source.id, incomplete: true })}>
        Show these messages
      </Button>
    </details>
  {/if}

  <p class="muted small">
    {#if source.scannedAt !== null}Scanned {formatMoment(source.scannedAt)}.{/if}
    {#if source.trustedServer}Trusts sender checks by {source.trustedServer} only.{/if}
  </p>
</Card>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    padding: 10px 14px;
    border-radius: var(--radius);
    background: var(--canvas);
  }
  dd {
    font-size: var(--text-heading);
    font-weight: 600;
  }
  summary {
    font-weight: 500;
  }
  td:first-child {
    overflow-wrap: anywhere;
  }
</style>
