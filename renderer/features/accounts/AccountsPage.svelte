<script lang="ts">
  import AtSign from '@lucide/svelte/icons/at-sign';
  import Plus from '@lucide/svelte/icons/plus';
  import { call } from '../../api/client.svelte.ts';
  import { openDialog } from '../../state/dialogs.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import Page from '../../ui/Page.svelte';
  import AccountCard from './AccountCard.svelte';
  import AccountDialog from './AccountDialog.svelte';
  import { accountsQuery } from './accounts-query.svelte.ts';
  import QuarantineLog from './QuarantineLog.svelte';
  import TraySection from './TraySection.svelte';

  const accounts = accountsQuery(() => call('accounts.list', {}));
  const add = (): void => openDialog(AccountDialog, { account: null });
</script>

<Page title="Accounts" description="Mail is fetched from your server and judged on this computer.">
  {#snippet actions()}
    {#if accounts.value?.length}<Button icon={Plus} onclick={add}>Add an account</Button>{/if}
  {/snippet}
  {#if accounts.value?.length}
    {#each accounts.value as account (account.id)}<AccountCard {account} />{/each}
    <QuarantineLog />
    <TraySection />
  {:else if accounts.value}
    <EmptyState
      icon={AtSign}
      title="No accounts yet"
      text="Add Gmail, Microsoft 365 or any IMAP mailbox to scan it and be warned of new phishing as it arrives."
    >
      <Button variant="primary" icon={Plus} onclick={add}>Add an account</Button>
    </EmptyState>
  {/if}
</Page>
