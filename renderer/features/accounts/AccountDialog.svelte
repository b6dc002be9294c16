<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { Account } from '../../../electron/contracts/api/accounts.ts';
  import { call } from '../../api/client.svelte.ts';
  import { go } from '../../state/navigation.svelte.ts';
  import { attempt } from '../../state/toasts.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Notice from '../../ui/Notice.svelte';
  import TextField from '../../ui/TextField.svelte';
  import ConnectionForm from './ConnectionForm.svelte';
  import ConnectionProblem from './ConnectionProblem.svelte';
  import { AccountDraft, serviceNames } from './draft.svelte.ts';
  import FolderTree from './FolderTree.svelte';

  const { account, onclose }: { account: Account | null; onclose: () => void } = $props();
  const draft = new AccountDraft(untrack(() => account));

  const action = $derived.by(() => {
    if (draft.waitingFor) return draft.waitingFor === 'browser' ? 'Signing in…' : 'Connecting…';
    if (draft.folders) return account ? 'Save' : 'Add account';
    const { oauth } = draft.settings;
    return oauth && draft.needsBrowser ? `Sign in with ${serviceNames[oauth.service]}` : 'Connect';
  });

  async function proceed(): Promise<void> {
    if (!draft.folders) return draft.connect();
    if (!(await draft.save())) return;
    go('accounts');
    onclose();
  }

  onMount(() => {
    void attempt(() => draft.loadPresets());
    if (account && !account.problem) void draft.connect();
    return () => void call('accounts.cancelSignIn', {});
  });
</script>

<Dialog title={account?.settings.name ?? 'Add an account'} {onclose} onsubmit={proceed}>
  {#if draft.folders}
    <Notice tone="good">
      Connected to {draft.settings.host}. Scanning only reads: nothing is marked, moved or deleted.
    </Notice>
    <FolderTree {draft} folders={draft.folders} />
    <TextField
      label="Account name"
      placeholder={draft.settings.address}
      bind:value={draft.settings.name}
    />
    <Choice
      label="Watch for new mail"
      hint="Notifies you of new phishing while Lurelight is running."
      bind:checked={draft.settings.watch}
    />
  {:else}
    <ConnectionForm {draft} {onclose} />
  {/if}
  {#if draft.waitingFor === 'browser'}
    <Notice>Finish signing in in your browser, then come back here.</Notice>
  {:else if draft.problem}
    <ConnectionProblem {draft} problem={draft.problem} />
  {/if}

  {#snippet actions()}
    {#if draft.folders}
      <Button onclick={() => (draft.folders = null)}>
        {account ? 'Sign-in and server' : 'Back'}
      </Button>
      <span class="grow"></span>
    {/if}
    {#if draft.waitingFor === 'browser'}
      <Button onclick={() => call('accounts.cancelSignIn', {})}>Stop waiting</Button>
    {:else}
      <Button onclick={onclose}>Cancel</Button>
    {/if}
    <Button type="submit" variant="primary" disabled={draft.waitingFor !== null}>{action}</Button>
  {/snippet}
</Dialog>
