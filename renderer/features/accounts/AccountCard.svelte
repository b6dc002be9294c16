<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import Trash from '@lucide/svelte/icons/trash';
  import type { Account } from '../../../electron/contracts/api/accounts.ts';
  import { call } from '../../api/client.svelte.ts';
  import { openDialog } from '../../state/dialogs.svelte.ts';
  import { getLibrary } from '../../state/library.ts';
  import { showMessages, warnings } from '../../state/navigation.svelte.ts';
  import { attempt } from '../../state/toasts.svelte.ts';
  import Badge from '../../ui/Badge.svelte';
  import Button from '../../ui/Button.svelte';
  import Card from '../../ui/Card.svelte';
  import ConfirmDialog from '../../ui/ConfirmDialog.svelte';
  import { counted, formatMoment } from '../../ui/format.ts';
  import Notice from '../../ui/Notice.svelte';
  import AccountDialog from './AccountDialog.svelte';

  const { account }: { account: Account } = $props();
  const { sources } = getLibrary();
  const { id, settings, problem } = $derived(account);
  const source = $derived(sources.value?.find(({ path }) => path === account.url));
  const problems = $derived(problem ? [problem.message] : (source?.problems ?? []));
  const remedies = { 'sign-in': 'Sign in again…', certificate: 'Review the certificate…' };

  const edit = (): void => openDialog(AccountDialog, { account });

  function remove(): void {
    openDialog(ConfirmDialog, {
      title: `Remove ${settings.name}?`,
      text: 'Its password or sign-in, its scanned mail, your decisions about that mail and its quarantine log are deleted from this computer. Nothing changes on the server.',
      action: 'Remove',
      destructive: true,
      onconfirm: () => call('accounts.remove', { id }),
    });
  }
</script>

<Card title={settings.name} description="{settings.user} on {settings.host}">
  {#snippet actions()}
    <Button
      icon={RefreshCw}
      disabled={account.state === 'syncing'}
      onclick={() => attempt(() => call('accounts.sync', { id }))}
    >
      Sync now
    </Button>
    <Button onclick={edit}>Edit…</Button>
    <Button variant="quiet" icon={Trash} label="Remove the account" onclick={remove} />
  {/snippet}

  <div class="row wrap">
    {#if account.state === 'syncing'}
      <Badge tone="accent" icon={RefreshCw}>Syncing</Badge>
    {:else if account.state === 'watching' && !problem}
      <Badge tone="good" icon={Eye}>Watching</Badge>
    {/if}
    <p class="grow muted">
      {counted(source?.found ?? 0, 'message')} ·
      {account.syncedAt ? `synced ${formatMoment(account.syncedAt)}` : 'not yet wholly synced'}
    </p>
    {#if source?.warnings}
      <Button onclick={() => showMessages({ source: source.id, verdicts: warnings })}>
        Show {counted(source.warnings, 'warning')}
      </Button>
    {/if}
  </div>

  {#each new Set(problems) as text (text)}
    <Notice tone="caution">
      <div class="row">
        <p class="grow">{text}</p>
        {#if problem?.kind === 'sign-in' || problem?.kind === 'certificate'}
          <Button onclick={edit}>{remedies[problem.kind]}</Button>
        {/if}
      </div>
    </Notice>
  {/each}
  {#if account.secretInMemory && problem?.kind !== 'sign-in'}
    <Notice>
      This system’s key store could not be used, so the {settings.oauth ? 'sign-in' : 'password'} is kept
      in memory only, and will be needed again after you quit.
    </Notice>
  {/if}
</Card>
